"""Recordings: one MCAP file a job. docs/recordings.md describes the file and the commands.

A session writes them with `writer.recorder`. `summary` reads enough of one for a list, `frames` only its frames and
`reader` all of it. `check` runs it through today's code, and `report` makes a page of several. Each raises ValueError,
with words for the user, for a file that it cannot use.
"""
