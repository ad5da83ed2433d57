"""`capgrasp train`."""

from app.cli.train import detector, servo

COMMANDS = detector.detector, detector.shipped_detector, servo.servo, servo.relief
