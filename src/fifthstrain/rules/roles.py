"""The thirteen roles and the seats. What a role does stands beside the rule that it bends."""

from typing import Final, TypeAlias

from mypy_extensions import i64

Role: TypeAlias = i64
Seat: TypeAlias = i64

SEAT_IDS: Final = ["p1", "p2", "p3", "p4", "p5", "bt"]
BT: Final = 5
TEAM_SEAT_IDS: Final = [seat for seat in SEAT_IDS if seat != SEAT_IDS[BT]]

CONTINGENCY_PLANNER: Final = 0
DISPATCHER: Final = 1
MEDIC: Final = 2
OPERATIONS_EXPERT: Final = 3
QUARANTINE_SPECIALIST: Final = 4
RESEARCHER: Final = 5
SCIENTIST: Final = 6
ARCHIVIST: Final = 7
CONTAINMENT_SPECIALIST: Final = 8
EPIDEMIOLOGIST: Final = 9
FIELD_OPERATIVE: Final = 10
GENERALIST: Final = 11
TROUBLESHOOTER: Final = 12

ROLE_IDS: Final = [
    "contingency-planner",
    "dispatcher",
    "medic",
    "operations-expert",
    "quarantine-specialist",
    "researcher",
    "scientist",
    "archivist",
    "containment-specialist",
    "epidemiologist",
    "field-operative",
    "generalist",
    "troubleshooter",
]
ROLES: Final[i64] = len(ROLE_IDS)
BASE_ROLES: Final = (
    CONTINGENCY_PLANNER,
    DISPATCHER,
    MEDIC,
    OPERATIONS_EXPERT,
    QUARANTINE_SPECIALIST,
    RESEARCHER,
    SCIENTIST,
)
