"""`capgrasp train`."""

from app.cli.train import detector, servo

COMMANDS = detector.detector, detector.shipped_detector, detector.shipped_appearance, servo.servo, servo.relief
