"""Label sets on disk in the YOLO formats, as `capgrasp label`, ultralytics, Roboflow and CVAT write them."""
