"""The five tools as MJCF. Each has one driven joint, `finger`, which follows the arm's six."""

from dataclasses import dataclass

import numpy as np

from grasp.model.tool import ROBOTIQ, Tool

TOOLS = ROBOTIQ | {
    "pneumatic": Tool(length=0.14, stroke=0.055, positions=False),
    "suction": Tool(length=0.14, stroke=0.01, positions=False, suction=True),
}
GRIP_FORCE = 20.0  # N, a 2F-85's lowest
CUP_RADIUS = 0.008
_BELLOWS = 0.005  # m by which the cup gives way
_PAD_LENGTH = 0.0375
_PIVOT = 0.0127  # from the tool's axis to each link's hinge


@dataclass(frozen=True)
class ToolXml:
    bodies: str  # inside the flange's body
    actuator: str
    equalities: str = ""


def tool_xml(tool: Tool) -> ToolXml:
    if tool.suction:
        return _cup(tool)
    return _swinging(tool) if tool.link else _sliding(tool)


def joint_values(tool: Tool, opening: float) -> list[float]:
    """The positions of all the tool's joints with the fingers this far apart, the driven one first."""
    if tool.suction:
        return [0.0]
    if not tool.link:
        return [opening / 2] * 2
    angle = tool.link_angle(opening)
    return [angle, -angle, angle, -angle]


def _body(radius: float, length: float) -> str:
    return f'<geom class="tool" type="cylinder" size="{radius}" fromto="0 0 0 0 0 {length}"/>'


def _pad(tool: Tool, x: float) -> str:
    size = f"{tool.pad_thickness / 2} {tool.pad_width / 2} {_PAD_LENGTH / 2}"
    return f'<geom class="tool" type="box" size="{size}" pos="{x} 0 {_PAD_LENGTH / 2}" friction="0.8"/>'


def _swinging(tool: Tool) -> ToolXml:
    """Each finger is a parallelogram: a link that swings, and a pad that turns back by the same angle."""
    closed = tool.link_angle(0)
    hinge_z, half_wide = tool.length - _PAD_LENGTH - tool.link * np.cos(closed), tool.pad_width / 2
    fingers = "".join(
        f"""<body pos="{side * _PIVOT} 0 {hinge_z}" euler="0 0 {0 if side > 0 else np.pi}" gravcomp="1">
          <joint name="{name}" axis="0 1 0" armature="0.01"/>
          <geom class="tool" type="box" size="0.004 {half_wide} {tool.link / 2}" pos="0 0 {tool.link / 2}"/>
          <geom class="tool" material="grey" type="box" size="0.004 {half_wide * 0.8} {tool.link / 2}"
                pos="0.016 0 {tool.link / 2 - 0.012}"/>
          <body pos="0 0 {tool.link}" gravcomp="1">
            <joint name="{name}_pad" axis="0 1 0" armature="0.01"/>
            <geom class="tool" type="box" size="0.012 {half_wide} 0.005" pos="0.008 0 -0.003"/>
            {_pad(tool, tool.pad_thickness / 2 - _PIVOT - tool.link * np.sin(closed))}
          </body></body>"""
        for side, name in ((1, "finger"), (-1, "other_finger"))
    )
    palm = f'<geom class="tool" type="box" size="0.036 0.018 0.012" pos="0 0 {hinge_z - 0.004}"/>'
    torque = 2 * GRIP_FORCE * tool.link
    return ToolXml(
        _body(0.0375, hinge_z - 0.012) + palm + fingers,
        f'<position joint="finger" kp="400" kv="4" forcerange="{-torque} {torque}"/>',
        """<joint joint1="other_finger" joint2="finger"/>
           <joint joint1="finger_pad" joint2="finger" polycoef="0 -1 0 0 0"/>
           <joint joint1="other_finger_pad" joint2="finger" polycoef="0 -1 0 0 0"/>""",
    )


def _sliding(tool: Tool) -> ToolXml:
    fingers = "".join(
        f"""<body pos="0 0 {tool.length - _PAD_LENGTH}" euler="0 0 {turn}" gravcomp="1">
          <joint name="{name}" type="slide" axis="1 0 0" armature="3"/>{_pad(tool, tool.pad_thickness / 2)}
        </body>"""
        for turn, name in ((0, "finger"), (np.pi, "other_finger"))
    )
    return ToolXml(
        _body(0.0375, tool.length - _PAD_LENGTH - 0.001) + fingers,
        f'<position joint="finger" kp="120000" kv="1200" forcerange="{-2 * GRIP_FORCE} {2 * GRIP_FORCE}"/>',
        '<joint joint1="other_finger" joint2="finger"/>',
    )


def _cup(tool: Tool) -> ToolXml:
    """A cup on bellows. Its actuator is the vacuum, which holds whatever touches it."""
    cup = f"""<body name="cup" pos="0 0 {tool.length}" gravcomp="1">
          <joint name="finger" type="slide" axis="0 0 -1" range="0 {_BELLOWS}" stiffness="600" damping="12"
                 armature="0.05"/>
          <geom class="tool" type="cylinder" size="{CUP_RADIUS}" fromto="0 0 -0.012 0 0 0" friction="1" gap="0.001"/>
        </body>"""
    return ToolXml(
        _body(0.03, 0.05) + _body(0.006, tool.length - 0.012) + cup, '<adhesion body="cup" gain="1.5" ctrlrange="0 1"/>'
    )
