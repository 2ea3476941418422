"""Every language has every text, with the same details, and every text is used."""

import ast
import json
import re
from pathlib import Path

import pytest

from fifthstrain.rules.action import CARDBOARD_ONLY, VERB_IDS
from fifthstrain.rules.cards import EVENT_IDS
from fifthstrain.rules.roles import ROLE_IDS

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/fifthstrain"
LOCALES = PACKAGE / "locales"
LANGUAGES = sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())
PARTS = sorted(file.stem for file in (LOCALES / "en").glob("*.json"))
PLURAL = re.compile(r"\.(zero|one|two|few|many|other)$")


def read(language, part):
    def without_repeats(pairs):
        assert len(dict(pairs)) == len(pairs), f"{language}/{part}.json has a key twice"
        return dict(pairs)

    text = (LOCALES / language / f"{part}.json").read_text("utf-8")
    return json.loads(text, object_pairs_hook=without_repeats)


def details_by_key(language, part):
    """A plural's forms count as one text, since languages differ in which they have."""
    details = {}
    for key, text in read(language, part).items():
        assert text.strip(), f"{key} is empty in {language}"
        details.setdefault(PLURAL.sub("", key), set()).update(re.findall(r"{(\w+)}", text))
    return details


def sources(folder, *patterns):
    files = [file for pattern in patterns for file in folder.rglob(pattern)]
    return "\n".join(file.read_text("utf-8") for file in files if LOCALES not in file.parents)


PYTHON = sources(PACKAGE, "*.py")
CLIENT = sources(ROOT / "web/src", "*.ts", "*.tsx") + sources(ROOT / "web/site/page", "*.ts*")
CLIENT += sources(ROOT / "web/site/friends", "*.ts*")
CLIENT += (ROOT / "web/site/build.js").read_text("utf-8")
CODE = "\n".join([PYTHON, sources(PACKAGE, "*.json"), CLIENT])
KEYS = {key for part in PARTS for key in details_by_key("en", part)}
PREFIX = "(?:{})".format("|".join(sorted({key.partition(".")[0] for key in KEYS})))

# A key is written out, or put together from a template and words that the code knows.
WRITTEN = set(re.findall(rf'"({PREFIX}\.[\w.-]+)"', CODE)) - {"map.json"}
WRITTEN |= {f"refusal.{key}" for key in re.findall(r'refused\(\s*"([\w-]+)"', PYTHON)}
TEMPLATES = [
    re.compile(re.sub(r"(\$?{[^}]*})+", r"(\\w[\\w.-]*)", template.replace(".", r"\.")))
    for template in {
        *re.findall(rf"`({PREFIX}\.[\w.-]*\${{[^`]*)`", CODE),
        *re.findall(rf'f"({PREFIX}\.[\w.-]*{{[^"]*)"', PYTHON),
        *(f"refusal.{key}" for key in re.findall(r'refused\(f"([^"]+)"', PYTHON)),
        "play.why.{refusal}",
        *(f"{kind}.{{id}}" for kind in ("city", "card", "colour", "role")),
    }
]
WORDS = set(re.findall(r"[\w-]+", CODE))


def is_known(word):
    """The code has the word, or its two halves, such as `treat` and `-here`."""
    stem, dash, ending = word.rpartition("-")
    return word in WORDS or (stem in WORDS and (ending in WORDS or dash + ending in WORDS))


def is_used(key):
    fillings = [match.groups() for template in TEMPLATES if (match := template.fullmatch(key))]
    return key in WRITTEN or any(
        all(map(is_known, ".".join(words).split("."))) for words in fillings
    )


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
def test_a_language_has_the_same_files_texts_and_details_as_english(language):
    assert sorted(file.stem for file in (LOCALES / language).glob("*.json")) == PARTS
    for part in PARTS:
        assert details_by_key(language, part) == details_by_key("en", part)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_plural_has_its_general_form(language):
    keys = {key for part in PARTS for key in read(language, part)}
    assert {PLURAL.sub(".other", key) for key in keys} - keys == set()


def test_every_key_in_the_code_has_a_text():
    is_prefix = {key for key in WRITTEN if any(other.startswith(key) for other in KEYS)}
    assert WRITTEN - KEYS - is_prefix == set()


def test_every_text_is_used():
    assert sorted(key for key in KEYS if not is_used(key)) == []


def test_every_action_has_its_words():
    """The companion words reports in its own way."""
    played = [name for verb, name in enumerate(VERB_IDS) if verb not in CARDBOARD_ONLY]
    assert {f"play.do.{verb}" for verb in played} - KEYS == set()


def test_every_role_and_event_has_its_name_and_its_place_in_the_aid():
    needed = {f"role.{role}" for role in ROLE_IDS} | {f"card.{event}" for event in EVENT_IDS}
    needed |= {f"aid.{role}.short" for role in ROLE_IDS}
    needed |= {f"aid.{one}.text" for one in ROLE_IDS + EVENT_IDS}
    needed |= {f"synonyms.{one}" for one in ROLE_IDS + EVENT_IDS}
    assert needed - KEYS == set()


def phrases_in_python():
    """Each call that names a text and spells out its details: its key, and those details."""
    prefixes = dict.fromkeys(["Refusal", "StoreError", "Phrase", "announce"], "")
    prefixes["refused"] = "refusal."
    for file in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            match call:
                case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(str(key))]):
                    details = {keyword.arg for keyword in call.keywords}
                    if name in prefixes and None not in details:
                        yield prefixes[name] + key, details


def test_python_fills_every_slot_of_its_texts():
    """The client's are held by their types: see `web/slots.js`."""
    slots = {key: names for part in PARTS for key, names in details_by_key("en", part).items()}
    phrases = list(phrases_in_python())
    assert len(phrases) > 100
    assert [key for key, details in phrases if slots[key] - details] == []
