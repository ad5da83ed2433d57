"""Runs a recording's inputs through today's code, and finds the first step that comes out differently.

The check has two independent parts: from the recorded keypoints to commands, and from the recorded frames to keypoints.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from app.recording.check.commands import CommandCheck
from app.recording.check.keypoints import KeypointCheck
from app.recording.check.part import Difference, Part
from app.recording.counterfactual import job_of
from app.recording.hashes import weights_sha256
from app.recording.reader import Recording


@dataclass(frozen=True)
class Result:
    parts: tuple[Part, ...]
    notices: tuple[str, ...]
    damaged: bool
    seconds: float  # of the recording

    @property
    def difference(self) -> Difference | None:
        """The earliest."""
        found = [part.difference for part in self.parts if part.difference]
        return min(found, key=lambda difference: difference.step, default=None)

    @property
    def passed(self) -> bool:
        return not (self.difference or self.damaged)

    def __str__(self) -> str:
        return "\n".join([*map(str, self.parts), *self.notices])


def check(
    path: Path | str,
    method: str | None = None,
    weights: Path | None = None,
    frames: bool = True,
    progress: Callable[[float], None] = lambda share: None,
) -> Result:
    """`method` and `weights` stand in for the recorded ones. Raises ValueError if there is nothing to check."""
    with Recording(path) as recording:
        if not recording.jobs:
            raise ValueError(recording.container.damage or f"{path}: it holds no job that could be run again")
        if method:
            job_of(recording.jobs[0].spec, method)  # one that cannot do this job is bad input, and no difference
        checks: list[CommandCheck | KeypointCheck] = [CommandCheck(recording, method)]
        if frames:
            checks.append(KeypointCheck(recording, weights))
        for moment in recording.moments():
            if not (going := [one for one in checks if not one.part.difference]):
                break
            for one in going:
                one.take(moment)
            progress(moment.number / recording.steps)
        recording.verify()
        parts = sorted(
            (one.part for one in checks), key=lambda p: p.difference.step if p.difference else recording.steps
        )
        notices = [*recording.notices, *_changed_weights(recording, weights)]
        if any(part.difference for part in parts):
            notices += _changed_release(recording)
        return Result(tuple(parts), tuple(notices), bool(recording.container.damage), recording.duration)


def _changed_release(recording: Recording) -> list[str]:
    """A likely cause of a difference, which the steps themselves cannot name."""
    if recording.container.format == 1:
        return [
            "This recording is in format 1, from capgrasp 0.1.0. The pick has changed since: it now checks the table "
            "for tall things and plans whole paths, so it cannot repeat those commands. That is no fault of the file, "
            "which still replays and reports. For a regression test, record the job again."
        ]
    then, now = recording.container.header.get("version", "unknown"), version("capgrasp")
    return [f"It was recorded by capgrasp {then}, and this is {now}. See the changelog."] if then != now else []


def _changed_weights(recording: Recording, weights: Path | None) -> list[str]:
    then, now = recording.jobs[0].weights_sha256, weights_sha256(weights)
    changed = [name for name in now if now[name] != then.get(name)]
    return [f"These weights are not the ones it was recorded with: {', '.join(changed)}."] if changed else []
