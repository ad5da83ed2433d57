"""The arm and its camera as MJCF. Every link collides with every other but its two neighbours."""

import numpy as np
from scipy.spatial.transform import Rotation

from grasp.model.tool import Tool
from grasp.sim.mjcf.tools import tool_xml
from grasp.sim.scenes.arm import TrueArm, transform
from grasp.sim.scenes.lens import Lens

SERVO_STIFFNESS = 200_000.0  # N m/rad, for a joint of 150 N m
SERVO_DAMPING = 2_000.0  # N m s/rad, likewise
_ROTOR_INERTIA = 0.02  # kg m² for each N m of a joint's torque, as felt through the gears


def numbers(*values: object) -> str:
    return " ".join(f"{value:.12g}" for value in np.hstack([np.ravel(np.asarray(value)) for value in values]))


def quaternion(rotation: np.ndarray) -> np.ndarray:
    return Rotation.from_matrix(rotation).as_quat(scalar_first=True)


def robot_body(arm: TrueArm, tool: Tool, lens: Lens) -> str:
    flange = arm.links[6] @ transform(turn=(0, 0, arm.tool_yaw))
    body = f'<body name="flange" {_at(flange)} gravcomp="1">{tool_xml(tool).bodies}{_camera(lens)}</body>'
    for index, shapes in reversed(list(enumerate(_link_shapes(arm)))):
        body = f"""<body name="link{index}" {_at(arm.links[index])} gravcomp="1">
            <joint name="joint{index}" axis="0 0 1" armature="{_ROTOR_INERTIA * arm.build.torques[index]}"/>
            {shapes}{body}</body>"""
    pedestal = _tube("dark", arm.build.base, (0, 0, -arm.base[2, 3].clip(min=0) - 0.01), (0, 0, 0.02))
    return f'<body name="base" {_at(arm.base)}>{pedestal}{body}</body>'


def robot_drives(arm: TrueArm, tool: Tool) -> str:
    joints = "".join(
        f'<position joint="joint{index}" kp="{SERVO_STIFFNESS * torque / 150}" kv="{SERVO_DAMPING * torque / 150}"'
        f' forcerange="{-torque} {torque}"/>'
        for index, torque in enumerate(arm.build.torques)
    )
    return f"""<actuator>{joints}{tool_xml(tool).actuator}</actuator>
        <equality>{tool_xml(tool).equalities}</equality>
        <contact><exclude body1="base" body2="link0"/></contact>"""


def _at(pose: np.ndarray) -> str:
    return f'pos="{numbers(pose[:3, 3])}" quat="{numbers(quaternion(pose[:3, :3]))}"'


def _tube(material: str, radius: float, start: tuple, end: tuple, kind: str = "arm") -> str:
    ends = numbers(start, end)
    return f'<geom class="{kind}" type="cylinder" material="{material}" size="{radius}" fromto="{ends}"/>'


def _housing(radius: float, start: tuple, end: tuple) -> str:
    """A joint's drum, with its blue lid at `end`."""
    along = np.subtract(end, start)
    lid = tuple(end + 0.008 * along / np.linalg.norm(along))
    return _tube("grey", radius, start, end) + _tube("blue", radius * 0.94, end, lid, "decor")


def _link_shapes(arm: TrueArm) -> list[str]:
    (d1, _, _, d4, d5, d6), (_, a2, a3, *_), it = arm.nominal.d, arm.nominal.a, arm.build
    upper, fore, wrist = it.upper_arm_offset, it.forearm_offset, it.wrist
    elbow_seam = upper - it.elbow - 0.005
    return [
        _housing(it.shoulder, (0, 0, 0.021), (0, 0, d1 + it.shoulder)),
        _housing(it.shoulder, (0, 0, it.shoulder - 0.005), (0, 0, upper + it.shoulder))
        + _tube("metal", it.upper_arm, (0, 0, upper), (a2, 0, upper))
        + _housing(it.elbow, (a2, 0, elbow_seam), (a2, 0, upper + it.elbow)),
        _tube("grey", it.elbow - 0.005, (0, 0, fore - it.forearm), (0, 0, elbow_seam))
        + _tube("metal", it.forearm, (0, 0, fore), (a3, 0, fore))
        + _housing(wrist, (a3, 0, d4 - wrist - 0.005), (a3, 0, fore - 1.3 * wrist)),
        _housing(wrist, (0, wrist - d5 + 0.002, d4), (0, 1.3 * wrist, d4)),
        _housing(wrist, (0, 1.3 * wrist, d5), (0, -1.3 * wrist, d5)),
        _tube("metal", 0.87 * wrist, (0, 0, 1.3 * wrist), (0, 0, d6)),
    ]


def _camera(lens: Lens) -> str:
    """A camera in a body of a D435's size. MuJoCo's cameras look along -z with y up."""
    camera, size = lens.camera, np.array(lens.drawn_size)
    position, off_centre = camera.mount[:3, 3], (size - 1) / 2 - lens.drawn_centre
    return f"""{_tube("metal", 0.006, (0, 0, 0.005), (*position[:2], position[2] - 0.02), "tool")}
        <body name="camera" {_at(camera.mount)} gravcomp="1">
          <geom class="tool" material="metal" type="box" size="0.045 0.0125 0.0125" pos="0 0 -0.0135"/>
          <camera name="wrist" quat="0 1 0 0" resolution="{numbers(size)}" sensorsize="{numbers(size * 1e-5)}"
                  focalpixel="{camera.focal} {camera.focal}" principalpixel="{numbers(off_centre)}"/>
        </body>"""
