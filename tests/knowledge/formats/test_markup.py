"""What site generators, wikis and help desks add to Markdown and HTML never reaches a customer."""

import time
from io import BytesIO
from zipfile import ZipFile

import pytest
from docx import Document

from baton.knowledge.formats import read_blocks
from baton.knowledge.formats.blocks import Link
from baton.knowledge.passages import cut
from baton.knowledge.problems import BadFileError


def passages(text, ending=".md"):
    return cut(read_blocks(ending, text.encode() if isinstance(text, str) else text))


def quotes(text, ending=".md"):
    return [" > ".join([*passage.headings, passage.text]) for passage in passages(text, ending)]


@pytest.mark.parametrize(
    "note",
    [
        "!!! warning\n\n\n    Wash the **lid** by hand.",
        ":::warning\n\nWash the lid by hand.\n\n:::",
        "::: danger\nWash the lid by hand. :::",
        "> [!WARNING]\n> Wash the lid by hand.",
        "> [!warning] Wash the lid by hand.",
        "> **Warning:** Wash the lid by hand.",
        '{% hint style="warning" %}\nWash the lid by hand.\n{% endhint %}',
        '{% callout type="warning" %}\nWash the lid by hand.\n{% /callout %}',
        '{{% alert color="warning" %}}Wash the *lid* by hand.{{% /alert %}}',
        "{{< hint warning >}}\nWash the lid by hand.\n{{< /hint >}}",
        '{% include callout.html type="warning" content="Wash the **lid** by hand." %}',
        "{% capture lid %}\nWash the lid by hand.\n{% endcapture %}\n{% include warning.html content=lid %}",
        "<Warning>\n      Wash the **lid** by hand.\n</Warning>",
        '<Callout type="warning" icon={<Sign size={2} />}>Wash the lid by hand.</Callout>',
        '<div markdown="1" class="notice notice--warning">\nWash the **lid** by hand.\n</div>',
        "{: .warning }\nWash the lid by hand.",
        "Wash the lid by hand.\n{: .notice--warning}",
        '<div class="admonition warning"><p class="admonition-title">Warning</p><p>Wash the lid by hand.</p></div>',
        '<div class="confluence-information-macro confluence-information-macro-warning"><span class="aui-icon"></span>'
        '<div class="confluence-information-macro-body"><p>Wash the lid by hand.</p></div></div>',
    ],
)
def test_a_warning_is_a_labelled_note_in_its_place(note):
    found = passages(f"It can go in the dishwasher.\n\n{note}\n\nDry it.")
    assert [(passage.kind, passage.text) for passage in found] == [
        ("paragraph", "It can go in the dishwasher."),
        ("note", "Warning: Wash the lid by hand."),
        ("paragraph", "Dry it."),
    ]


def test_a_note_keeps_its_title_and_its_list():
    assert quotes(":::tip[On a **boat**?]\nTie it down.\n:::") == ["Tip: On a boat?\nTie it down."]
    assert quotes('!!! warning "Never use:"\n    - bleach\n    - wire') == ["Warning: Never use:\n• bleach\n• wire"]


@pytest.mark.parametrize(
    "tabs",
    [
        '=== "Android"\n\n    Tap **A**.\n\n=== "iPhone"\n\n    Tap B.',
        'import Tabs from \'@theme/Tabs\';\n\n<Tabs>\n  <TabItem value="a" label="Android" default>\n    Tap **A**.\n'
        '  </TabItem>\n  <TabItem value="b" label="iPhone">Tap B.</TabItem>\n</Tabs>',
        "<Tabs items={['Android', 'iPhone']}>\n<Tabs.Tab>Tap A.</Tabs.Tab>\n<Tabs.Tab>Tap B.</Tabs.Tab>\n</Tabs>",
        '{% tabs %}\n{% tab title="Android" %}\nTap A.\n{% endtab %}\n{% tab title="iPhone" %}\nTap B.\n{% endtab %}\n'
        "{% endtabs %}",
        '{{< tabs >}}\n{{< tab "Android" >}} Tap A. {{< /tab >}}\n{{< tab "iPhone" >}}\nTap B.\n{{< /tab >}}\n'
        "{{< /tabs >}}",
        "::: tabs\n@tab Android\nTap A.\n@tab iPhone\nTap B.\n:::",
        ":::: tabs\n::: tab Android\nTap A.\n:::\n::: tab iPhone\nTap B.\n:::\n::::",
        "### [Android](#tab/a)\n\nTap A.\n\n### [iPhone](#tab/b)\n\nTap B.\n\n---",
        '<div><ul role="tablist"><li role="tab">Android</li><li role="tab">iPhone</li></ul><div>'
        '<div role="tabpanel">Tap A.</div><div role="tabpanel" hidden>Tap B.</div></div></div>',
        '??? question "Android"\n    Tap A.\n\n<details>\n<summary>iPhone</summary>\nTap **B**.\n</details>',
    ],
)
def test_each_tab_is_under_its_label_and_what_follows_is_not(tabs):
    assert quotes(f"## Pairing\n\n{tabs}\n\nDone.") == [
        "Pairing > Android > Tap A.",
        "Pairing > iPhone > Tap B.",
        "Pairing > Done.",
    ]


def test_headings_and_tabs_inside_a_tab_stay_inside_it():
    text = '=== "Mac"\n    ## Install\n    === "Intel"\n        One.\n    Two.\n\n=== "PC"\n    Three.\n\nFour.'
    assert quotes(text) == ["Mac > Install > Intel > One.", "Mac > Install > Two.", "PC > Three.", "Four."]


def test_mdx_gives_only_what_the_page_shows():
    text = """---
title: Kettle
litres: 1.70
---
import Badge from '@site/src/Badge';
import {
  Card,
} from '@site/src/Card'
export const watts = 900;
export const Bold = ({children}) => {

  return <b style={{color: 'red'}}>{children}</b>;
};

# Kettle <Badge text="New" /> {#kettle}

{/* It held 2 litres.

Ask Ada. */}
It holds {frontMatter.litres} litres and <Bold>draws</Bold>{' '}{watts} W. It costs {price(3)}. It is <Colour />.

<Promo
  headline="Buy > two"
  sizes={[1, 2]}
/>

You pay the
import duties from "abroad" yourself.
"""
    assert quotes(text, ".mdx") == [
        "Kettle > It holds 1.70 litres and draws 900 W.",
        'Kettle > You pay the import duties from "abroad" yourself.',
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("---\nfree_over: €60\n---\nIt is free over {{ page.free_over }}.", "It is free over €60."),
        ('+++\nfree_over = "€60"\n+++\nIt is free over {{< param "free_over" >}}.', "It is free over €60."),
        ("---\nsum: €60\n---\nIt is free over {% $markdoc.frontmatter.sum %}.", "It is free over €60."),
        ("{% assign sum = '€60' %}\nIt is free over {{ sum }}.", "It is free over €60."),
        ("It is free over {{ site.sum }}. It is quick.", "It is quick."),
        ("It is free over {{< sum >}}. It is quick.", "It is quick."),
        ("<% sum = 60 %>It is free over <%= sum %>. It is quick.", "It is quick."),
        ("<% if staff? -%>\nIt is free.\n<% else %>\nIt is dear.\n<% end -%>\n\nIt is quick.", "It is quick."),
        ("Write `<%= sum %>`.", "Write <%= sum %>."),
        ("It is free over\n{{< sum >}}\nin May. It is quick.", "It is quick."),
        ("It is free over {{ 5 | money }}. Use the .NET app.", "Use the .NET app."),
        ("It is {% if site.sale %}free{% else %}€4{% endif %}. It is quick.", "It is quick."),
        ("{% if user.staff %}\nUse TEAM50.\n{% endif %}\nIt is quick.", "It is quick."),
        ("---\neu: false\n---\nIt is {% if page.eu %}free{% else %}€4{% endif %}.", "It is €4."),
        ("---\nto: [UK, EU]\n---\nTo:\n{% for x in page.to %}\n- {{ x }}\n{% endfor %}", "To:\n• UK\n• EU"),
        ("We do not ship to {{ these }}:\n\n- Alaska\n\nIt is quick.", "It is quick."),
        ("| Item | Value |\n|-|-|\n| Fee | {{ fee }} |\n| Days | 2 |", "Days: 2"),
        ("Type {% raw %}{{ name }}{% endraw %} or `{{ name }}`.", "Type {{ name }} or {{ name }}."),
        ("Text {code} to us.", "Text {code} to us."),
    ],
)
def test_a_sentence_has_its_value_or_is_left_out(text, expected):
    assert quotes(text) == [expected]


@pytest.mark.parametrize(
    "hidden",
    [
        "{% comment %}\nUse TEAM50.\n{% endcomment %}",
        "{# Use TEAM50. #}",
        "{{/* Use TEAM50. */}}",
        "<!-- Use\n\n```\nTEAM50\n```\n-->",
        "[//]: # (Use TEAM50.)",
        "~~Use TEAM50.~~",
        "{--Use TEAM50.--}",
        "<del>\n\nUse TEAM50.\n\n</del>",
        '<span style="text-decoration: line-through">Use TEAM50.</span>',
        "The discount is ~~50%~~.",
        "{% comment %}\nUse TEAM50.",
    ],
)
def test_what_is_commented_or_struck_out_is_not_quoted(hidden):
    assert quotes(f"One coupon an order.\n\n{hidden}") == ["One coupon an order."]


def test_a_price_that_is_struck_out_leaves_the_new_one():
    assert quotes("It costs ~~€9~~ €4, or ~~€8 ~~€3, or €2 ~~€7~~.") == ["It costs €4, or €3, or €2."]
    page = "<style>.c3{color:red;text-decoration:line-through}</style><p>It costs <span class='c1 c3'>€6</span> €3."
    assert quotes(page, ".html") == ["It costs €3."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Press ++ctrl+alt+del++ :warning: at 10:30:00.", "Press Ctrl+Alt+Del ⚠️ at 10:30:00."),
        ("Tap :material-cog:{ .big } and then :material-plus: **Add**.", "Tap cog and then Add."),
        ("![](a.png){data-zoomable} Fill in {name}.", "Fill in {name}."),
        ('Click the <b><i class="fa fa-gear"></i></b> button.', "Click the gear button."),
        ('See [terms](a.md){:target="_blank"} and ==this==.\n{: .lead}', "See terms and this."),
        ("See [[Returns|our terms]] and [[Delivery]].", "See our terms and Delivery."),
        ("- [x] Box\n- [ ] Label", "• Box\n• Label"),
        ("* Contents\n{:toc}\n\n[[toc]]\n\nUse C++ or **Java.", "Use C++ or Java."),
        ('<div align="center">\n**Keep** it [dry](a.md).\n</div>', "Keep it dry."),
        ("<video src='a.mp4' />\n\nKeep it dry.", "Keep it dry."),
    ],
)
def test_small_markup_reads_as_the_page_shows_it(text, expected):
    assert quotes(text) == [expected]


def test_code_keeps_its_lines_and_its_place_among_the_steps():
    text = "1. Run:\n\n   ```sh\n   #as root\n   echo {{ a }} <b> \\\n     :::\n   ```\n\n   Wait.\n2. Restart."
    assert [(passage.kind, passage.text) for passage in passages(text)] == [
        ("list", "1. Run:"),
        ("code", "#as root\necho {{ a }} <b> \\\n  :::"),
        ("paragraph", "Wait."),
        ("list", "2. Restart."),
    ]


@pytest.mark.parametrize(
    "code",
    ["{{< highlight sh >}}\na {{ b }}\nc\n{{< /highlight >}}", "    a {{ b }}\n    c", "<pre>a {{ b }}<br>c</pre>"],
)
def test_template_syntax_in_code_is_left_as_it_is(code):
    assert [(passage.kind, passage.text) for passage in passages(code)] == [("code", "a {{ b }}\nc")]


@pytest.mark.parametrize(
    "steps",
    [
        "1. Open it.\n\n![](a.png)\n\n1. Fill it.",
        "1. Open it.\n\n![](a.png)\n2. Fill it.",
        '<Steps>\n  <Step title="Open it." />\n  <Step>\n    Fill it.\n  </Step>\n</Steps>',
        "{% stepper %}\n{% step %}\n### Open it.\n{% endstep %}\n{% step %}\nFill it.\n{% endstep %}\n{% endstepper %}",
        '<ol><li>Open it.</li></ol><ol start="2"><li>Fill it.</li></ol>',
        "## 1. Open it.\n\n## 2. Fill it.",
    ],
)
def test_steps_keep_their_numbers(steps):
    assert quotes(steps) == ["1. Open it.\n2. Fill it."]


def test_a_bold_step_is_quoted_with_what_follows_it():
    assert quotes("**Step 1: Open the lid**\n\nIt is stiff.") == ["Step 1: Open the lid\nIt is stiff."]


def test_the_pieces_of_a_long_list_have_each_step_once_and_know_the_lead_in():
    steps = [f"{n}. Pour one sachet of descaler into the tank and fill it up to line number {n}." for n in range(1, 10)]
    first, second = passages("To descale it:\n\n" + "\n".join(steps))
    assert f"{first.text}\n{second.text}" == "\n".join(["To descale it:", *steps])
    assert (first.lead_in, second.lead_in) == ("", "To descale it:")
    assert second.with_headings == f"To descale it:\n{second.text}"
    assert repr(second) == (
        f"Passage(headings=(), text={second.with_lead_in!r}, kind='list', page=None, quotable=True)"
    )


def test_links_and_pictures_go_with_their_own_passage():
    filler = "There is a long sentence in between. " * 14
    text = f"Print it [here](../a%20b.md#top). {filler}Or ask [here]({{{{ site.baseurl }}}}/ask).\n\n![A label](l.png)"
    first, last = passages(text)
    assert (first.links, first.pictures) == ((Link("here", "../a%20b.md#top"),), ())
    assert (last.links, last.pictures) == ((Link("here", "/ask"),), (Link("A label", "l.png"),))


def test_each_row_has_its_own_link():
    rows = passages("| Model | Manual |\n|-|-|\n| X1 | [PDF](1.pdf) |\n| X2 | [PDF](2.pdf) |")
    assert [row.links for row in rows] == [(Link("PDF", "1.pdf"),), (Link("PDF", "2.pdf"),)]


def test_a_link_whose_address_is_unknown_or_a_script_keeps_only_its_words():
    text = 'See [a]({{ shop }}/a), <a href="javascript:go()">b</a> or [c]({{< ref "c.md" >}}).'
    assert [(p.text, p.links) for p in passages(text)] == [("See a, b or c.", (Link("c", "c.md"),))]


@pytest.mark.parametrize(
    ("ending", "text", "expected"),
    [
        (".md", "It is free[^a].\n\n## Next\n\n[^a]: Not in Ireland.", ["It is free (Not in Ireland)."]),
        (".md", "It is free.\\*\n\nAsk us.\n\n\\*Not in Ireland.", ["It is free. (Not in Ireland.)", "Ask us."]),
        (".md", "|Item|Value|\n|-|-|\n|Fee|€0*|\n|Days|2|\n\n* Not in May.", ["Fee: €0 (Not in May.)", "Days: 2"]),
        (
            ".html",
            '<p>It is free.<sup><a href="#n">1</a></sup></p><footer><ol><li id="n">Not in May. <a href="#r">↩</a></ol>',
            ["It is free. (Not in May.)"],
        ),
        (".html", "<p>5 m<sup>2</sup> is €9<sup>2</sup>.<p><sup>2</sup> In May.", ["5 m² is €9. (In May.)"]),
    ],
)
def test_a_footnote_goes_with_the_passage_that_refers_to_it(ending, text, expected):
    assert quotes(text, ending) == expected


def test_a_footnote_in_word_goes_with_its_sentence():
    document = Document()
    document.add_paragraph("It is free.")
    document.save(plain := BytesIO())
    note = '<w:footnote w:id="2"><w:p><w:r><w:t>Not in May.</w:t></w:r></w:p></w:footnote>'
    with ZipFile(plain) as old, ZipFile(noted := BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"free.</w:t>", b'free.</w:t><w:footnoteReference w:id="2"/>'))
        space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        new.writestr("word/footnotes.xml", f'<w:footnotes xmlns:w="{space}">{note}</w:footnotes>')
    assert quotes(noted.getvalue(), ".docx") == ["It is free. (Not in May.)"]


@pytest.mark.parametrize(
    "links",
    [
        "## See also\n\n- [Returns](a.md): how to send it back\n- [Repairs](b.md)",
        "**Related articles:**\n\n- [Returns](a.md)",
        "Related: [Returns](a.md), [Repairs](b.md)",
        "- [Returns](a.md)\n- [Repairs](b.md)",
        '<Cards>\n<Card title="Returns" href="/a">How to send it back.</Card>\n</Cards>',
        '{% content-ref url="a.md" %}\n[a.md](a.md)\n{% endcontent-ref %}',
        '<a href="/a"><h3>Returns</h3><p>How to send it back.</p></a>',
    ],
)
def test_links_to_other_articles_are_not_quoted(links):
    assert quotes(f"It is free.\n\n{links}") == ["It is free."]


def test_an_index_page_has_nothing_to_quote():
    assert quotes("# Orders\n\nThis section is about orders.\n\n- [Returns](a.md)\n- [Repairs](b.md)") == []


def test_links_to_downloads_are_content():
    assert quotes("Get it for:\n\n- [Mac](/mac)\n- [PC](/pc)") == ["Get it for:\n• Mac\n• PC"]
    assert quotes("**Get it for:**\n\n- [Mac](/mac)\n- [PC](/pc)") == ["Get it for:\n• Mac\n• PC"]
    assert quotes("## Resources\n\n- [X1](1.pdf)\n- [X2](2.pdf)") == ["Resources > • X1\n• X2"]


@pytest.mark.parametrize(
    ("header", "row", "expected"),
    [
        ("Item|Value", "Weight|42 g", "Weight: 42 g"),
        ("Problem|What it means", "It blinks|It is full", "It blinks: It is full"),
        ("Error|Meaning", "12|It is full", "Error: 12; Meaning: It is full"),
        ("Feature|X1", "Weight|42 g", "Weight (X1): 42 g"),
        ("Feature|X1|X2", "Weight|42 g|50 g", "Weight – X1: 42 g; X2: 50 g"),
        ("Quantity|Discount", "10|5%", "Quantity: 10; Discount: 5%"),
    ],
)
def test_a_row_names_only_the_columns_that_say_something(header, row, expected):
    assert quotes(f"|{header}|\n|-|-|\n|{row}|") == [expected]


def test_a_help_desks_page_gives_only_its_article():
    page = """<main><h1>Care</h1><div class="article-meta">Ada, 2 years ago</div>
    <figure class="block-color-gray_background callout"><div><span class="icon">💡</span></div><div>Unplug it.</div>
    </figure><ul class="toggle"><li><details open><summary>The lid</summary><p>Wipe it.</p></details></li></ul>
    <div class="expand-container"><div class="expand-control">The jug</div>
    <div class="expand-content" style="display:none">Rinse it.</div></div><p>Dry it.</p>
    <p>Did you find it helpful? <span>Yes</span> <span>No</span></p>
    <div class="article-votes">Was this article helpful? <small>3 out of 4 found this helpful</small></div>
    <section class="related-articles"><h2>You may want</h2><ul><li><a href="/a">Descaling</a></ul></section></main>"""
    assert quotes(page, ".html") == [
        "Care > Note: Unplug it.",
        "Care > The lid > Wipe it.",
        "Care > The jug > Rinse it.",
        "Care > Dry it.",
    ]


def test_html_in_a_sheet_is_read_as_html():
    sheet = "id,title,body,draft\n1,Care,<h2>Lid</h2><ol><li>Open &amp; <a href=/a>wipe</a>.</li></ol>,false\n"
    sheet += "2,Sale,<p>Soon.</p>,true\n3,Fees,<p>It is <s>€9</s> €4.</p>,false\n"
    assert quotes(sheet, ".csv") == ["Care > Lid > 1. Open & wipe.", "Fees > It is €4."]
    assert passages(sheet, ".csv")[0].links == (Link("wipe", "/a"),)
    goods = "Title,Body (HTML),Price\nJug,<p>Holds <b>1 l</b></p>,€9\n"
    assert quotes(goods, ".csv") == ["Title: Jug; Body (HTML): Holds 1 l; Price: €9"]


@pytest.mark.parametrize(
    "text",
    [
        "<div>\n" * 40 + "a\n" + "</div>\n" * 40,
        "{% if a %}" * 40,
        "{% assign a = 'aa' %}" + "{% assign a = a | append: a %}" * 40,
    ],
    ids=["elements", "conditions", "growth"],
)
def test_a_page_past_the_limits_is_refused(text):
    with pytest.raises(BadFileError, match="more than"):
        passages(text)


@pytest.mark.parametrize("piece", ["{% a ", "{{< a ", '<A b="c" ', "{ {} ", "<li>a", "<B>\n", "[[", "a* ", "<script> "])
def test_markup_that_is_never_closed_is_read_in_linear_time(piece):
    def seconds(times):
        start = time.process_time()
        passages("A. " + piece * times)
        return time.process_time() - start

    assert seconds(4000) < 24 * seconds(500) + 0.2


@pytest.mark.parametrize(
    "text",
    [
        "Type {# of items} here.",
        "It matches {/*.jpg} too.",
        "Draw <!-- on the box.",
        "!!! Do not wash the lid.",
        "::: Returns are free.",
    ],
)
def test_prose_that_only_looks_like_the_start_of_markup_is_kept_with_all_that_follows(text):
    assert quotes(f"{text}\n\nAsk us.") == [text, "Ask us."]


@pytest.mark.parametrize(
    "hidden",
    [
        "{#Use TEAM50.#}",
        "{props.staff && <p>Use TEAM50.</p>}",
        "{isStaff ? (\n  <Note>Use TEAM50.</Note>\n) : (\n  <p>Use SHOP5.</p>\n)}",
        "{{#unless page.staff}}\n{{else}}\n\nUse TEAM50.\n{{/unless}}",
        "---\ncodes: [TEAM50]\n---\n{% for code in page.codes %}\n{% if user.guest %}{% continue %}{% endif %}\n\n"
        "Use {{ code }}.\n{% endfor %}",
        "{% ifversion staff %}\nUse TEAM50.\n{% endif %}",
        ":::internal\nUse TEAM50.\n:::",
        "!!! internal\n    Use TEAM50.",
        "<StaffOnly>\nUse TEAM50.\n</StaffOnly>",
        "{{% draft %}}\nUse TEAM50.\n{{% /draft %}}",
    ],
)
def test_a_part_of_a_page_that_is_not_for_every_reader_is_not_quoted(hidden):
    assert quotes(f"{hidden}\n\nAsk us.") == ["Ask us."]


@pytest.mark.parametrize("ending", [".md", ".html"])
@pytest.mark.parametrize(("others", "expected"), [("", ["It costs €4."]), ("title: a: b\n", [])])
def test_a_condition_is_decided_only_by_front_matter_that_could_be_read(ending, others, expected):
    page = "{% if page.euro %}\n<p>It costs €4.</p>\n{% else %}\n<p>It costs $5.</p>\n{% endif %}\n"
    assert quotes(f"---\n{others}euro: true\n---\n{page}", ending) == expected


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("## Other\n\n- Gift cards are [final](/a).\n- So are [sale items](/b).", "Gift cards are final."),
        ("## Next steps\n\n- Send the [form](/a) within 14 days.\n- Print the [label](/b).", "within 14 days"),
        ("We ship with these carriers.\n\n- [Swift](/a)\n- [Heron](/b)", "Heron"),
        ("## Our carriers\n\n- [Swift](https://swift.example)\n- [Heron](https://heron.example)", "Heron"),
    ],
)
def test_a_list_that_states_facts_is_kept_though_each_item_has_a_link(text, kept):
    assert kept in " ".join(quotes(text))


@pytest.mark.parametrize(
    ("ending", "text"),
    [
        (".md", '!!! note "~~€9~~ €4"\n    Ask us.'),
        (".md", ":::tip ~~€9~~ €4\nAsk us.\n:::"),
        (".html", "<ul role=tablist><li role=tab><s>€9</s> €4</li></ul><div role=tabpanel>Ask us.</div>"),
    ],
)
def test_struck_out_words_in_a_title_or_a_label_are_left_out(ending, text):
    [quote] = quotes(text, ending)
    assert "€4" in quote and "€9" not in quote
