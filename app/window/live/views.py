"""The pictures and the error chart, which the Set up and Run pages share."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

from app.session.snapshot import Snapshot
from app.window.live.pictures import Picture, WristView
from app.window.widgets.basic import card, column, holding

if TYPE_CHECKING:
    from app.window.live.error_plot import ErrorPlot


class Views(QSplitter):
    def __init__(self, steps: QWidget) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=8)
        self.wrist, self.overview = WristView(), Picture("")
        self._room = column()
        self._cell, self._chart, self._steps = (
            card("Cell", self.overview),
            card("Distance to the goal", self._room),
            steps,
        )
        self.plot: ErrorPlot | None = None
        side = column(self._cell, self._chart, steps)
        for index, share in enumerate((4, 4, 5)):
            side.setStretch(index, share)
        self.overview.setMinimumHeight(20)
        self.overview.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.addWidget(card("Wrist camera", self.wrist))
        self.addWidget(holding(side))
        self.setStretchFactor(0, 7)
        self.setStretchFactor(1, 3)
        self.setSizes([680, 290])

    def add_chart(self) -> None:
        from app.window.live.error_plot import ErrorPlot

        self.plot = plot = ErrorPlot()
        plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._room.addWidget(plot)

    def arrange(self, setting_up: bool, simulated: bool, charted_elsewhere: bool) -> None:
        self._cell.setVisible(simulated)
        self._chart.setVisible(not (setting_up or charted_elsewhere))
        self._steps.setVisible(setting_up)
        self.widget(1).setHidden(all(part.isHidden() for part in (self._cell, self._chart, self._steps)))  # type: ignore[union-attr]

    def clear(self) -> None:
        self.wrist.clear()
        self.overview.clear()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.wrist.show_snapshot(snapshot)
        self.overview.show_image(snapshot.overview)
        if self.plot:
            self.plot.show_snapshot(snapshot)
