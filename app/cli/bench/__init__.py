"""`capgrasp bench`."""

from app.cli.bench import cell, detector, motion, recording, servo, window

COMMANDS = (
    cell.picks,
    cell.faults,
    detector.detector,
    recording.recording,
    servo.servo,
    servo.paper,
    motion.tracking,
    motion.route,
    window.window,
)
