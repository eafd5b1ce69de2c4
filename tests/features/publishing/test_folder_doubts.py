"""When in doubt a file is not public, and half a file is not the truth."""

import shutil
import time

import pytest

from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.folder.limits import Limits
from baton.knowledge.folder.reading import Circumstances, Folder
from baton.knowledge.formats import read_blocks
from baton.knowledge.problems import BadFileError
from support import document, write_workspace

CATALOGUE = Catalogue(Names({"L1": []}), Names({"EU": [], "US": []}))
CODE, TEXT = "The staff code is TEAM50.\n", "Wipe it with a dry cloth.\n"
STAFF = {"product/staff.txt": CODE, "product/staff.txt.yaml": "kind: faq\naudience: internal\n"}


class Server:
    """It is restarted before each reading, and keeps only what the store would."""

    def __init__(self, root):
        self.root, self.good, self.limits = root, [], Limits()

    def public(self, files):
        write_workspace(self.root, files)
        self.limits = Limits.model_validate_json(self.limits.model_dump_json())
        folder = Folder(self.root, CATALOGUE, ["product"])
        self.good, self.problems = folder.read(self.good, Circumstances(self.limits))
        return {r.path: " ".join(p.text for p in r.passages) for r in self.good if r.audience == "public"}


@pytest.fixture
def server(tmp_path):
    return Server(tmp_path / "knowledge")


@pytest.mark.parametrize(
    "steps",
    [
        [{"product/staff.txt.yaml": ""}, {"product/staff.txt.yaml": None}],
        [{"product/staff.txt.yaml": None}, {"product/staff.txt": f"{CODE}Use it online.\n"}],
        [{"product/staff.txt.yaml": "kind: faq\n"}],
        [{"product/staff.txt.yaml": "kind: faq\naudience:"}],
        [{"product/staff.txt": None, "product/codes.txt": CODE}, {"product/staff.txt.yaml": None}],
        [{"product/staff - Copy.txt": CODE}],
        [dict.fromkeys(STAFF), {"product/staff.txt": CODE.replace("50", "60")}],
    ],
)
def test_a_file_that_was_internal_is_not_published_by_losing_its_metadata(server, steps):
    assert server.public(STAFF) == {}
    for files in (*steps, {}):
        assert server.public(files) == {}
    assert server.problems


@pytest.mark.parametrize(
    "gone", [None, *(document(TEXT, **mark) for mark in ({"draft": True}, {"audience": "internal"}))]
)
def test_a_translation_answers_only_while_its_original_does(server, gone):
    english, chinese = document(TEXT, audience="public"), document("请用干布擦拭。", document="care")
    assert len(server.public({"care.md": english, "zh.md": chinese, "other.md": CODE})) == 3
    for files in ({"care.md": gone}, {"zh.md": chinese.replace("干", "软")}):
        assert list(server.public(files)) == ["other.md"]
        assert "is a translation of care.md" in str(server.problems[-1])
    assert (len(server.public({"care.md": english})), server.problems) == (3, [])
    assert len(server.public({"care.md": None, "moved/care.md": english})) == 3
    assert list(server.public({"zh.md": None})) == ["moved/care.md", "other.md"]
    server.public({"zh.md": chinese})
    assert list(server.public({"moved/care.md": None, "zh.md": None, "alone.md": chinese})) == ["alone.md", "other.md"]


def test_a_file_that_was_internal_is_public_once_it_says_so(server):
    server.public(STAFF | {"a.md": document(TEXT, audience="internal")})
    assert server.public({"product/staff.txt.yaml": None, "a.md": TEXT}) == {}
    said = {"product/staff.txt.yaml": "audience: public", "a.md": document(TEXT, audience="public")}
    assert len(server.public(said)) == len(server.public({"product/staff.txt.yaml": None, "a.md": TEXT})) == 2
    assert server.problems == []


@pytest.mark.parametrize("metadata", ["draft: true", "regions: [EU]", "effective_to: 2020-01-01"])
@pytest.mark.parametrize("lost", ["", None])
def test_a_draft_or_a_limited_file_is_not_widened_by_losing_its_metadata(server, metadata, lost):
    server.public({"a.txt": TEXT, "a.txt.yaml": metadata})
    before = server.good
    server.public({"a.txt.yaml": lost})
    assert (server.good, len(server.problems)) == (before, 1)


@pytest.mark.parametrize(
    "files",
    [
        {"a.md": f"---\naudience: internal\neffective_to: soon\n---\n{TEXT}"},
        {"a.md": f"---\ndocument: [a\naudience:\n  - dealers\n---\n{TEXT}"},
        {"a.md": f"---\ndocument: a\naudience internal\n---\n{TEXT}"},
        {"a.md": f"---\naudiance: internal\n---\n{TEXT}"},
        {"a.md": f"---\ndraft: true\n{TEXT}"},
        {"a.md": f"+++\ndraft = true\nweight = \n+++\n{TEXT}"},
        {"a.md": f"---\naudience: internal\nkind: x\ndocument: a\n---\n{TEXT}".encode("utf-16")},
        {"a.md": f"{TEXT}\naudience: internal\n"},
        {"a.md": "---\naudience: internal\n---\n" + "<div>\n" * 40 + "x\n" + "</div>\n" * 40},
        {"a.md": "", "a.md.yaml": "audience: internal"},
        {"a.md.yaml": '{"kind": "x", "audience": "internal"'},
        *({name: "audience: internal"} for name in ("a.yaml", "A.MD.yaml", "a.md.YAML", "a.md.yaml.txt")),
        {"a.md": document(TEXT, title="A"), "a.yaml": "audience: internal"},
    ],
)
def test_a_file_that_may_have_been_closed_stops_answering_whatever_else_is_wrong_with_it(server, files):
    assert server.public({"a.md": TEXT})
    assert server.public(files) == server.public({}) == {}
    assert server.problems


def test_a_public_file_with_an_error_goes_on_answering(server):
    before = server.public({"a.md": TEXT})
    assert server.public({"a.md": f"---\naudience: public\ndraft: false\neffective_to: soon\n---\n{CODE}"}) == before


@pytest.mark.parametrize(
    ("name", "settings", "left_out"),
    [
        ("s/mkdocs.yml", "draft_docs: |\n  beta/  # soon\n", "s/docs/beta/a.md"),
        ("s/mkdocs.yml", "docs_dir: src\nexclude_docs: |\n  /*.md\n  !/help.md\n", "s/src/a.md"),
        ("s/_config.yml", "exclude: [Gemfile, ./notes/]", "s/notes/a.md"),
        ("s/_config.yml", "defaults:\n- scope: {path: beta}\n  values: {published: false}", "s/beta/a.md"),
        ("s/content/beta/_index.md", "+++\n[cascade]\ndraft = true\n+++\n", "s/content/beta/x/a.md"),
        ("s/_index.md", "---\ncascade:\n- _target: {path: '/{b,c}/**'}\n  draft: true\n---\n", "s/c/a.md"),
        ("s/hugo.toml", "[[cascade]]\ndraft = true\n[cascade.target]\npath = '/b/a'", "s/content/b/a.md"),
        ("s/docs/b/.meta.yml", "audience: dealers", "s/docs/b/a.md"),
    ],
)
def test_what_a_site_s_settings_leave_out_is_not_public(server, name, settings, left_out):
    others = dict.fromkeys(("s/src/help.md", "other/beta/a.md"), TEXT)
    assert left_out in server.public(others | {left_out: CODE})
    assert (server.public({name: settings}).keys(), server.problems) == (others.keys(), [])


def test_half_of_a_site_s_settings_publishes_nothing(tmp_path):
    folder = Folder(tmp_path, CATALOGUE, ["product"])
    for settings in ("draft_docs: beta/", "", "draft_docs: 'bet"):
        write_workspace(tmp_path, {"mkdocs.yml": settings, "docs/beta/a.md": CODE})
        revisions, problems = folder.read()
        assert revisions == []
    assert [problem.path for problem in problems] == [str(tmp_path / "mkdocs.yml")]


def test_an_included_file_that_loses_its_metadata_stays_out_of_the_page(server):
    server.public(STAFF | {"product/page.md": f"{{% include staff.txt %}}\n\n{TEXT}"})
    for lost in ("", None, "kind: faq"):
        assert server.public({"product/staff.txt.yaml": lost}) == {"product/page.md": TEXT.strip()}


def test_a_row_for_an_unknown_audience_is_left_out(server):
    rows = "question,answer,audience\nIs it dry?,It is.,Customers\nIs it wet?,It is not.,\nA code?,TEAM50.,dealers\n"
    assert server.public({"faq.csv": rows}) == {"faq.csv": "It is. It is not."}
    facts = server.public({"faq.csv": "code,saves,audience\nKIDS5,5%,Children\nTEAM50,50%,Internal\n"})["faq.csv"]
    assert ("KIDS5" in facts, "TEAM50" in facts) == (True, False)


@pytest.mark.parametrize(
    "block",
    [
        "{{ if .Site.Params.staff }}\nX.\n{{ else }}\nY.\n{{ end }}",
        "{{- with .A -}}\n{{ range .B }}\nX.\n{{ end }}\nY.\n{{- end -}}",
        "{{#staff}}\nX.\n{{/staff}}",
        "{{^user.guest}}\nX.\n{{/user.guest}}",
        "Use {{#each codes}}X. Y. {{/each}} now.",
        "{{< if-staff >}}\nX.\n{{< /if-staff >}}",
        "{% ifequal a b %}\nX.\n{% endifequal %}",
        "From {{ start }} to {{ end }} it is {{#price}}.",
    ],
)
@pytest.mark.parametrize("ending", [".md", ".html"])
def test_a_block_that_only_the_site_can_decide_is_not_quoted(block, ending):
    page = f"Before.\n\n{block}\n\nAfter." if ending == ".md" else f"<p>Before.</p><p>\n{block}\n</p><p>After.</p>"
    assert [b.text for b in read_blocks(ending, page.encode()) if b.text] == ["Before.", "After."]


def test_no_cut_through_a_file_changes_what_a_sentence_says(server):
    old = "# Terms\n\nThe warranty lasts 24 months. A repair costs €49.50 after that.\n"
    for new in (old, old.replace("24", "36")):
        for end in range(len("# Terms\n\nT"), new.index("A repair") if new != old else len(old)):
            server.public({"a.md": old})
            assert server.public({"a.md": new[:end]})["a.md"].endswith(("months.", "that.", "months", "that"))


def test_a_finished_edit_needs_no_line_break_at_its_end(server):
    server.public({"a.md": "It is red. It is big.\n\nPhone: 12345\n"})
    for text in ("It is red. It is big.\n\nPhone: 99", "It is red.", "It is blue"):
        assert server.public({"a.md": text}) == {"a.md": " ".join(text.split())}


def test_a_linked_folder_whose_volume_is_gone_keeps_its_documents(server, tmp_path):
    volume = write_workspace(tmp_path / "volume", {"b.md": TEXT})
    server.public({"a.md": TEXT})
    (server.root / "help").symlink_to(volume)
    before = server.public({})
    shutil.rmtree(volume)
    assert (server.public({}), len(before), len(server.problems)) == (before, 2, 1)


def test_deep_nesting_is_read_whole_or_refused_quickly():
    def nested(depth):
        return ("".join(f"{'  ' * n}- Item {n}\n" for n in range(depth)) + "\nThe end.").encode()

    assert [block.text for block in read_blocks(".md", nested(30))[-2:]] == ["• Item 29", "The end."]
    divs = b"<div>\n" * 20_000 + b"x\n" + b"</div>\n" * 20_000
    started = time.process_time()
    for ending, data in ((".md", nested(31)), (".md", b">" * 99 + b" x"), (".md", divs), (".html", divs * 5)):
        with pytest.raises(BadFileError, match="nested"):
            read_blocks(ending, data)
    assert time.process_time() - started < 3
