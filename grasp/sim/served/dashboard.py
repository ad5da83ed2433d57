"""The controller's dashboard: one line in, one line out."""

from grasp.sim.served.controller import PAUSED, PLAYING, UrController

GREETING = "Connected: Universal Robots Dashboard Server\n"
_REFUSAL = (
    "Command is not allowed due to safety reasons, please switch robot to Remote Control mode and reconnect to "
    "port 29999"
)
_REPORTED_AS = {"ur7e": "ur5e", "ur12e": "ur10e"}


class DashboardSession:
    """One connection. If it was ever open in local mode it answers questions, but obeys no command."""

    def __init__(self, controller: UrController) -> None:
        self._controller, self._epoch = controller, controller.dashboard_epoch

    def answer(self, request: str) -> str:
        controller = self._controller
        obeyed = controller.remote and self._epoch == controller.dashboard_epoch and not controller.dashboard_refuses
        match request.strip().lower():
            case "polyscopeversion":
                reply = "URSoftware {}.{}.{}.{} (simulated)".format(*controller.version)
            case "get serial number":
                reply = controller.serial
            case "get robot model":
                name = controller.world.arm.name
                reply = _REPORTED_AS.get(name, name).removesuffix("e").upper()
            case "is in remote control":
                reply = str(controller.remote).lower()
            case "running":
                reply = f"Program running: {str(controller.program == PLAYING).lower()}"
            case "programstate":
                reply = {PLAYING: "PLAYING", PAUSED: "PAUSED"}.get(controller.program, "STOPPED") + " <unnamed>"
            case "robotmode":
                reply = "Robotmode: " + ("POWER_OFF" if controller.safety == "emergency" else "RUNNING")
            case "stop" | "unlock protective stop" if not obeyed:
                reply = _REFUSAL
            case "stop":
                controller.stop_program()
                reply = "Stopped"
            case "unlock protective stop":
                if controller.safety == "protective":
                    controller.set_safety("normal")
                reply = "Protective stop releasing"
            case other:
                reply = f"could not understand: '{other}'"
        return reply + "\n"
