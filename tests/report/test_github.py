def shown_errors(run):
    lines = run("analyze", "책", "--format", "github").out.splitlines()
    return [line for line in lines if line.startswith("::error ")]


def test_the_verdict_and_an_unreadable_file_are_among_the_first_ten_errors(run, write):
    write("책/1화.md", "".join(f"{count}명이 몇일 뒤에 왔다.\n\n" for count in range(13)))
    write("책/2화.md", "비가\0 왔다.")
    unreadable, verdict, *findings = shown_errors(run)
    assert "2화.md,title=ERROR::" in unreadable and "line 1, column 3" in unreadable
    assert "1화.md,title=REVISE::" in verdict
    assert sum("spelling/myeochil" in line for line in findings) == 13


def test_more_failures_than_are_shown_are_counted_first(run, write):
    write("책/0화.md", "몇일 뒤에 왔다.")
    for number in range(1, 11):
        write(f"책/{number}화.md", b"\0")
    assert shown_errors(run)[0].startswith("::error title=REVISE::REVISE 1개, 읽지 못한 파일 10개")
