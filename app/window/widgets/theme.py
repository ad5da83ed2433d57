"""The window's look, in light and dark."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

THEMES = ("System", "Light", "Dark")


@dataclass(frozen=True)
class Colours:
    page: str
    card: str
    raised: str
    line: str
    text: str
    quiet: str
    accent: str
    good: str
    bad: str
    alert: str  # behind a fault's words


LIGHT = Colours(
    "#eceff3", "#ffffff", "#f5f7fa", "#cdd4dd", "#17202b", "#566272", "#1560bd", "#14702f", "#b3261e", "#ffe9a8"
)
DARK = Colours(
    "#12161c", "#1d232c", "#29313d", "#3b4553", "#e9edf2", "#a3aebc", "#6fb2ff", "#66d68a", "#ff8f87", "#574510"
)

_STYLE = Template("""
QFrame[kind=card] { background: $card; border: 1px solid $line; border-radius: 8px; }
QFrame[kind=alert] { background: $alert; border: 1px solid $line; border-radius: 8px; }
QLabel[kind=caption] { color: $quiet; font-weight: 600; }
QLabel[kind=quiet] { color: $quiet; }
QLabel[kind=heading] { font-size: 14pt; font-weight: 600; }
QLabel[kind=figure] { font-size: 15pt; font-weight: 600; }
QLabel[kind=state] { font-size: 12pt; }
QLabel[kind=moves] { background: $raised; border-left: 4px solid $accent; padding: 6px 8px; }
QLabel[kind=good] { color: $good; }
QLabel[kind=bad] { color: $bad; }
QPushButton { background: $raised; border: 1px solid $line; border-radius: 6px; padding: 6px 12px; }
QPushButton:hover, QPushButton:focus { border-color: $accent; }
QPushButton:pressed, QPushButton:checked { background: $accent; color: $card; }
QPushButton[kind=primary] { background: #1560bd; color: white; border: none; font-weight: 600; padding: 8px 14px; }
QPushButton[kind=go] { background: #17803a; color: white; border: none; font-size: 14pt; font-weight: 600; }
QPushButton[kind=go] { padding: 10px; }
QPushButton[kind=stop] { background: #c62828; color: white; border: none; font-size: 18pt; font-weight: 700; }
QPushButton[kind=stop]:pressed { background: #7f1414; }
QPushButton:disabled { background: $page; color: $quiet; border: 1px solid $page; }
QTabBar[kind=pages]::tab { padding: 7px 20px; font-size: 11pt; color: $quiet; border-bottom: 3px solid transparent; }
QTabBar[kind=pages]::tab:selected { color: $text; border-bottom-color: $accent; }
QListWidget, QTreeWidget { background: $card; border: none; }
QCheckBox::indicator:unchecked { width: 12px; height: 12px; border: 1px solid $quiet; border-radius: 2px; }
QListWidget::item, QTreeWidget::item { padding: 4px 2px; }
QListWidget::item:selected, QTreeWidget::item:selected { background: $accent; color: $card; }
QStatusBar::item { border: none; }
""")


def apply_theme(application: QApplication, name: str) -> None:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    colours = DARK if name == "Dark" or (name == "System" and system_is_dark) else LIGHT
    palette, role = QPalette(QColor(colours.raised), QColor(colours.page)), QPalette.ColorRole
    for colour, roles in (
        (colours.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colours.card, (role.Base, role.HighlightedText, role.ToolTipBase)),
        (colours.raised, (role.AlternateBase,)),
        (colours.accent, (role.Highlight, role.Accent, role.Link)),
        (colours.quiet, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.quiet))
    application.setStyle("Fusion")
    application.setPalette(palette)
    application.setStyleSheet(_STYLE.substitute(asdict(colours)))


def set_kind(widget: QWidget, kind: str) -> None:
    """Choose one of the style sheet's looks."""
    if widget.property("kind") != kind:
        widget.setProperty("kind", kind)
        widget.style().polish(widget)
