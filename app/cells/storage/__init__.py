"""The files that capgrasp keeps beside a cell file."""
