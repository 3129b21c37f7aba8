import json


def test_a_folder_has_a_row_for_each_episode_in_reading_order(run, write):
    write("글/10화.md", "“가자 어서.”\n")
    write("글/2화.md", "몇일이 지났다.\n")
    first, second = json.loads(run("analyze", "글", "--format", "json").out)["summary"]
    assert (first["characters"], first["characters_without_spaces"], first["findings"]) == (8, 7, 1)
    assert (first["dialogue_share"], second["dialogue_share"]) == (0, 1)
    assert (first["trend"], second["trend"]) == (None, round(second["style_score"] - first["style_score"], 1))

    heading, *rows = run("analyze", "글", "--format", "summary").out.splitlines()[:4]
    assert heading.endswith("파일")
    assert [row.split()[:4] for row in rows] == [
        ["8", "7", "0%", "1"],
        ["8", "7", "100%", "0"],
        ["16", "14", "50%", "1"],
    ]
    assert heading in run("analyze", "글").out
    assert heading not in run("analyze", "글/2화.md").out


def test_an_empty_file_shows_no_score_and_is_left_out_of_the_mean(run, write):
    write("글/1화.md", "침묵이 내려앉았다.\n")
    write("글/2화.md", "\n")
    rows = run("analyze", "글", "--format", "summary").out.splitlines()[1:4]
    written, empty, mean = (row.split()[4] for row in rows)
    assert (empty, mean) == ("-", written) and float(written) < 100
    alone = run("analyze", "글/2화.md").out
    assert "빈 원고" in alone and "문체 점수" not in alone
