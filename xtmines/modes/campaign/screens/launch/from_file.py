"""Ways into a campaign from a map or a field file, and to results that were saved in one."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from xtmines.core.errors import Problem
from xtmines.core.text import decode, read_bytes
from xtmines.formats.parcels import LARGEST_FILE, find_parcels
from xtmines.modes.campaign.files.field_file import read_deal
from xtmines.modes.campaign.rules.editions import EDITIONS
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.screens.launch.campaign import begin
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button


def uses_of_file(services: Services, path: Path) -> list[Button]:
    """One for each edition that knows all of its ground."""
    if text := _results_in(path):
        take = partial(services.navigator.open_pasted, text)
        return [Button("Add its results", take, "", "icon/trophy", "Friends' missions.")]
    uses, problems = [], {}
    for rules in EDITIONS:
        try:
            field = read_deal(path, rules)
        except Problem as problem:
            problems[len(rules.ground.KINDS) if rules.ground else 0] = problem
            continue
        setup = campaign_setup(chosen_field=True, rules=rules)
        detail = f"As practice, by the rules of {rules.in_a_sentence}."
        cross = partial(begin, services, setup, field)
        uses.append(Button(f"Cross it: {rules.title}", cross, "", "icon/boot", detail))
    if not uses:
        raise problems[max(problems)]  # Of the edition that knows the most ground.
    return uses


def _results_in(path: Path) -> str:
    """Its text, if it has a whole one. Any file might have the mark by chance."""
    with suppress(Problem):
        text = decode(read_bytes(path, LARGEST_FILE))
        return text if find_parcels(text).whole else ""
    return ""
