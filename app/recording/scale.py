"""How large things are in a recording's frames, which its taught camera and the arm's poses tell."""

from app.recording.reader import Recording
from vision.cap import Cap


def diameter_in(recording: Recording, exposed_at: float, cap: Cap) -> float | None:
    """Return a cap's diameter in m, if it is as tall as the taught one. `exposed_at` is its frame's time in s."""
    job = recording.job_at(max(exposed_at, 0.0))
    if job is None or not cap.upright or cap.radius_px <= 1:
        return None
    calibration = job.spec.calibration
    q = recording.moment_at(exposed_at - calibration.camera_delay).step.inputs.arm.q
    return 2 * float(calibration.rim_of(cap, job.spec.flange(q)).radius)
