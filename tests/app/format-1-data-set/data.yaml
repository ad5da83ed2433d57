# Model-labelled by `capgrasp label`. No person placed these labels: check them on the contact sheets.
capgrasp_format: 1
labels: model-labelled
train: train/images
val: val/images
names: {0: cap}
kpt_shape: [4, 3]  # left, top, right and bottom of the top rim; not visible on a cap that is on edge or bent
flip_idx: [2, 1, 0, 3]
