"""Recordings: one MCAP file a job. docs/recordings.md describes the file and the commands.

This module imports nothing, so that each user pays only for what it needs.

To record, wrap the job. The recorder never holds it up or fails it, and the file is whole once the loop ends:

    recorder = recorder.Recorder(folder.fresh_path(), cell, options.Options(frames="failed"))  # or ValueError
    with closing(recorder.follow(cell.pick(...))) as job:
        for progress in job:
            recorder.warnings()  # new sentences for the operator; ask once more at the end

`folder.recordings_folder()` is the user's own, and `folder.fresh_path()` a new name in it.
`summary.summarise(path)` gives a file's date, length, size and result, quickly enough for a list.
`reader.Recording(path)` reads all of it, and `frames.read_frames(path)` only its frames.
`check.check(path)` runs it through today's code.
`report.write_report(paths, output, csv, progress)` writes the page. `progress` may raise `report.Cancelled`.
`app.window.replay.window.ReplayWindow(path, attempt)` shows it. `attempt` counts from 0, as JSON's does.
`tally.Tally` counts attempts, and defines success.

Each raises ValueError, with words for the user, for a file that it cannot use.
"""
