import datetime as dt
import json
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.errors import InputError
from simulator.files.grid import plain_name, tidy
from simulator.files.tables import read_table, write_table

WANTED = {"question", "answer"}
HEADER = ["question", "answer"]
CLEAN = [{"question": "Why, then?", "answer": "1.10"}, {"question": "多久\n到？", "answer": "3 天"}]


def rows(path, wanted=WANTED, encoding=None):
    return [row for _, row in read_table(path, wanted, encoding)]


def refusal(path, encoding=None):
    with pytest.raises(InputError) as caught:
        read_table(path, WANTED, encoding)
    assert caught.value.fix
    return str(caught.value)


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


@pytest.fixture
def workbook(tmp_path):
    def save(change=lambda sheet: None, **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, table in sheets.items():
            sheet = book.create_sheet(name)
            for row in table:
                sheet.append(row)
        change(sheet)
        book.save(tmp_path / "t.xlsx")
        return tmp_path / "t.xlsx"

    return save


def rewritten(path, part, old, new):
    with zipfile.ZipFile(path) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    assert old in parts[part]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        for name, content in (parts | {part: parts[part].replace(old, new)}).items():
            book.writestr(name, content)
    return path


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "t.csv",
            '\ufeffsep=;\r\nQuestion: ;ANSWER*\r\nWhy, then?;1.10\r\n;\r\n"多久\r\n到？";3\u00a0天\r\n',
        ),
        (
            "t.csv",
            'FAQ,,\r,,\r,"Question\r(required)",answer,\r, "Why, then?" ,="1.10",\r,"多久_x000D_\r到？",3 天',
        ),
        ("t.TSV", 'ｑｕｅｓｔｉｏｎ\tanswer\nWhy, then?\t1.10\nQuestion\tAnswer\n"多久\n到？"\t3 天\n'),
        ("t.jsonl", "\n\n".join(map(json.dumps, CLEAN)).replace('"1.10"', "1.10")),
        ("t.json", json.dumps(CLEAN, indent=2)),
        ("t.json", json.dumps({"total": 2, "data": CLEAN})),
    ],
)
def test_a_table_as_people_save_it_gives_the_clean_rows(saved, name, text):
    assert rows(saved(name, text)) == CLEAN


def test_a_row_is_numbered_as_the_user_finds_it(saved):
    def lines(name, text):
        return [f"{line}" for line, _ in read_table(saved(name, text), WANTED)]

    assert lines("t.csv", 'FAQ\n\nquestion,answer\n"a\nb",1\n\nc,2') == ["4", "7"]
    assert lines("t.json", json.dumps(CLEAN, indent=2)) == ["2", "6"]
    assert lines("t.json", json.dumps(CLEAN)) == ["1 (item 1)", "1 (item 2)"]


def test_a_note_in_a_header_counts_only_where_it_tells_columns_apart(saved):
    assert [plain_name(name) for name in ("*标准问题（必填）：", " Wrong-Answer [optional]")] == [
        "标准问题",
        "wrong_answer",
    ]
    path = saved("t.csv", "Question,Answer (old),Answer,Alias,Alias\nq,1,2,a,b")
    (row,) = rows(path, {"Question", "answer", "alias", "alias_2"})
    assert row == {"Question": "q", "answer_(old)": "1", "answer": "2", "alias": "a", "alias_5": "b"}


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-16-le"])
def test_another_encoding_is_asked_for_and_then_read(saved, encoding):
    path = saved("t.csv", "question,answer\r\n多久？,三天\r\n".encode(encoding))
    assert "--encoding" in refusal(path)
    assert rows(path, encoding=encoding) == [{"question": "多久？", "answer": "三天"}]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    ("name", "text"), [("t.csv", "question,answer\nWho’s in?,Al\n"), ("t.jsonl", '{"question": "Who’s in?"}')]
)
def test_utf_16_is_refused_even_where_its_bytes_are_valid_utf_8(saved, name, text, encoding):
    path = saved(name, text.encode(encoding))
    assert "line 1: the file is not UTF-8" in refusal(path) and "--encoding" in refusal(path)
    assert rows(path, encoding=encoding)[0]["question"] == "Who’s in?"


@pytest.mark.parametrize("line", [2, 5_000])
def test_bytes_that_are_not_text_are_found_by_their_line(saved, line):
    content = b"question,answer\n" + b"Why?,So\n" * (line - 2) + "多久？,三天\n".encode("gbk")
    assert f"line {line}: the file is not UTF-8" in refusal(saved("t.csv", content))


@pytest.mark.parametrize(
    ("name", "content", "encoding", "words"),
    [
        ("t.csv", "a", "klingon", "not a known encoding"),
        ("t.csv", "a", "base64", "not a known encoding"),
        ("t.csv", "\ufeffquestion,answer\na,b", "gbk", "marked as UTF-8"),
        ("t.xls", b"", None, "save it as .xlsx"),
        ("t.xlsx", b"\xd0\xcf\x11\xe0", None, "old .xls"),
        ("t.xlsx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), None, "password"),
        ("t.xlsx", "question,answer", None, "not a workbook"),
        ("t.xlsx", b"PK\x03\x04 cut short", None, "damaged"),
        ("t.csv", b"PK\x03\x04\0\0", None, "is a workbook"),
        ("t.csv", "question,answer\na,#REF!", None, "line 2: a cell holds the spreadsheet error"),
        ("t.csv", 'question,answer\na,"b\nc,d', None, "line 2: this row is broken"),
        ("t.csv", "question,answer\na,1,000", None, "3 cells"),
        ("t.csv", "question,answer,Answer\na,b,c", None, "same name"),
        ("t.json", '[\n{"question": "a"},\n]', None, "not a JSON object"),
        pytest.param("t.csv", "question,answer\na," + "b" * 200_000, None, "over 100,000", id="cell"),
        pytest.param("t.csv", "question,answer" + ",c" * 600 + "\na,b", None, "500 columns", id="columns"),
        pytest.param("t.csv", "question,answer\n" + "a,b\n" * 201_000, None, "200,000 rows", id="rows"),
        pytest.param("t.json", "[" * 100_000, None, "nested", id="depth"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(saved, name, content, encoding, words):
    assert words in refusal(saved(name, content), encoding)


SHOWN = [
    (0.15, "0%", "15%"),
    (0.0725, "0.00%", "7.25%"),
    (30.0, "General", "30"),
    (0.1 + 0.2, "General", "0.3"),
    (13800138000, "General", "13800138000"),
    (1.1, "0.00", "1.10"),
    (2.675, "0.00", "2.68"),
    (7, "000", "007"),
    (5550132, "000\\-0000", "555-0132"),
    (1299.5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "$1,299.50"),
    (-5, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "-$5"),
    (20, "#,##0\\ [$€-407]", "20 €"),
    (30, '0" days"', "30 days"),
    (30, 'General"天"', "30天"),
    (1.5, "# ?/?", "1 1/2"),
    (True, "General", "TRUE"),
    (dt.date(2024, 3, 1), "mm-dd-yy", "2024-03-01"),
    (dt.datetime(2024, 3, 1), "yyyy-mm-dd h:mm:ss", "2024-03-01"),
    (dt.datetime(2024, 3, 1, 14, 5), "m/d/yy h:mm", "2024-03-01 14:05"),
    (dt.date(2024, 3, 5), 'm"月"d"日"', "3月5日"),
    (dt.date(2024, 3, 5), "[$-409]mmmm\\ d\\,\\ yyyy;@", "March 5, 2024"),
    (dt.time(21, 30), "h:mm AM/PM", "9:30 PM"),
    (dt.timedelta(hours=48), "[h]:mm", "48:00"),
    ("a_x000D_\nb", "General", "a\nb"),
]


def test_a_cell_gives_the_text_that_it_shows(workbook):
    def format_cells(sheet):
        for number, (_, code, _) in enumerate(SHOWN, 2):
            sheet.cell(number, 2).number_format = code

    path = workbook(format_cells, faq=[HEADER, *(["q", value] for value, _, _ in SHOWN)])
    assert [row["answer"] for row in rows(path)] == [text for _, _, text in SHOWN]


def test_a_date_in_chinese_excel_s_own_format_is_a_date(workbook):
    path = workbook(lambda sheet: setattr(sheet["B2"], "number_format", "0%"), faq=[HEADER, ["q", 45352]])
    rewritten(path, "xl/styles.xml", b'numFmtId="9"', b'numFmtId="31"')
    assert rows(path)[0]["answer"] == "2024年3月1日"


def test_covers_banners_and_merged_cells(workbook):
    def merge(sheet):
        for cells in ("A1:B1", "A4:B4", "B5:B6", "D1:D2"):
            sheet.merge_cells(cells)

    cover = [["Column", "Meaning"], ["question", "what is asked"], ["answer", "what is right"]]
    path = workbook(merge, cover=cover, faq=[["Our FAQ"], [], HEADER, ["Returns"], ["a", "30 days"], ["b"]])
    rewritten(path, "xl/worksheets/sheet2.xml", b"D1:D2", b"D1:XFD1048576")
    assert list(read_table(path, WANTED)) == [
        (5, {"question": "a", "answer": "30 days"}),
        (6, {"question": "b", "answer": "30 days"}),
    ]


def test_every_visible_sheet_with_the_header_is_read_and_named(workbook):
    def hide(sheet):
        sheet.sheet_state = "hidden"

    shown = {"shop": [HEADER, ["a", 1]], "bank": [HEADER[::-1], [2, "b"]]}
    assert "hidden sheet, `old`" in refusal(workbook(hide, **shown, old=[HEADER, ["c", 3]]))
    assert len(rows(workbook(hide, **shown, choices=[["colour"], ["red"]]))) == 2
    path = workbook(hide, **shown, ignore_old=[HEADER, ["c", 3]])
    table = dict(read_table(path, WANTED))
    assert {f"{line}": row["answer"] for line, row in table.items()} == {
        "2 (sheet shop)": "1",
        "2 (sheet bank)": "2",
    }
    assert "hidden sheet, `old`" in refusal(
        workbook(hide, cover=[["Our FAQ"], ["2024"]], old=[HEADER, ["c", 3]])
    )
    with pytest.raises(InputError, match="different columns"):
        read_table(
            workbook(en=[HEADER, ["a", 1]], zh=[["问题", "答案"], ["b", 2]]), WANTED | {"问题", "答案"}
        )


def test_a_formula_gives_its_saved_result_or_a_message(workbook):
    path = workbook(faq=[[*HEADER, "note"], ["a", "=15*2", "#REF!"]])
    assert "cell B2 of sheet `faq` is a formula with no saved result" in refusal(path)
    assert rows(rewritten(path, "xl/worksheets/sheet1.xml", b"<v />", b"<v>30</v>"))[0]["answer"] == "30"
    assert "holds the error #N/A" in refusal(workbook(faq=[HEADER, ["a", "#N/A"]]))


def test_a_workbook_that_expands_is_refused(workbook):
    sheet = "xl/worksheets/sheet1.xml"
    path = rewritten(workbook(faq=[HEADER]), sheet, b"<sheetData>", b" " * 101_000_000 + b"<sheetData>")
    assert "unzips to over 100 MB" in refusal(path)
    path = rewritten(
        workbook(faq=[HEADER]), sheet, b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "b">]><worksheet'
    )
    assert "damaged" in refusal(path)


AWKWARD = [
    "=1+1",
    "'=1",
    "-5",
    "@a",
    "#N/A",
    '="007"',
    "007",
    "3-5",
    "TRUE",
    'a" ,b',
    "a;b",
    "_x0041_",
    "\x07",
    "问",
]
TEXTS = st.sampled_from(AWKWARD) | st.text("a1 ,;|\t\n\"'=_x") | st.text()


@settings(max_examples=40)
@given(table=st.lists(st.tuples(TEXTS, TEXTS), max_size=6))
@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
def test_what_is_written_is_read_back(tmp_path_factory, suffix, table):
    table = [
        ("first", "row"),
        *((tidy(a) or "q", tidy(b)) for a, b in table),
        *zip(AWKWARD, AWKWARD, strict=True),
    ]
    path = tmp_path_factory.mktemp("written") / f"t{suffix}"
    write_table(path, HEADER, table)
    assert [tuple(row.values()) for row in rows(path)] == table


def test_a_written_cell_is_no_formula_and_nothing_is_overwritten(tmp_path):
    for name in ("t.csv", "t.xlsx"):
        write_table(tmp_path / name, HEADER, [["=1+1", "007"], [30, None]])
        with pytest.raises(InputError, match="exists already"):
            write_table(tmp_path / name, HEADER, [])
    assert (
        tmp_path / "t.csv"
    ).read_bytes().decode() == '\ufeff"question","answer"\r\n"\'=1+1","007\t"\r\n30,""\r\n'
    assert [cell.data_type for cell in openpyxl.load_workbook(tmp_path / "t.xlsx").active[2]] == ["s", "s"]


@settings(max_examples=150)
@given(
    text=st.text('question,;"\n\t []{}:1\\', max_size=40), suffix=st.sampled_from([".csv", ".json", ".jsonl"])
)
def test_any_text_gives_rows_or_a_message(tmp_path_factory, text, suffix):
    path = tmp_path_factory.getbasetemp() / f"any{suffix}"
    path.write_text(text)
    try:
        assert read_table(path, WANTED)
    except InputError as error:
        assert error.file == path and error.fix


def test_a_workbook_of_too_many_rows_is_refused_before_it_is_parsed(tmp_path):
    def with_rows(cell):
        with zipfile.ZipFile(path := tmp_path / "t.xlsx", "w") as parts:
            parts.writestr("xl/worksheets/sheet1.xml", f"<row><c>{cell}</c></row>" * 200_002)
        return refusal(path)

    assert "over 200,000 rows" in with_rows("<v>1</v>")
    assert "over 200,000 rows" in with_rows("<is><t>a</t></is>")
    # A formula that was filled down, and gives nothing, makes no row.
    assert "damaged" in with_rows("<f>A1</f><v></v>")
