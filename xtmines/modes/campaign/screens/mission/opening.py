"""The ways into missions and codes. Each loads its screen only when asked."""

from xtmines.ui.services import Services


def open_missions(services: Services) -> None:
    from xtmines.modes.campaign.screens.mission.mission_screen import MissionScreen

    services.stack.push(MissionScreen(services))


def open_code_prompt(services: Services, pasted: str = "") -> None:
    from xtmines.modes.campaign.screens.mission.code_prompt import CodePrompt

    services.stack.push(CodePrompt(services, pasted))
