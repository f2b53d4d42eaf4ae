"""Chinese."""

TABLE = {
    "busy.running": "正在运行程序",
    "key.run_again": "重新运行",
    "help.run_again": "重新运行文件",
    "help.clicker": "逐次操作，适合翻页笔",
    "help.exits": "浏览到达出口的调用",
    "panel.printed": "输出",
    "panel.raises": "抛出异常",
    "panel.at_line": "第 {line} 行",
    "read.no_such_wall": "--wall 指定的“{wall}”不在网格里",
    "cli.trace": (
        "运行一个用递归解迷宫的程序，并观看它的搜索。\n"
        "程序可以是 Python、C、C++ 或 Java。\n"
        "这不是沙箱：程序以你的权限运行。"
    ),
    "cli.check": (
        "用同样大小的其他迷宫测试程序，或者对照参考答案批改。\n"
        "这不是沙箱：每个程序会以你的权限运行几百次。\n"
        "退出状态：0 全部通过，1 有错误，2 有程序未能检查。"
    ),
    "cli.trace_json": "输出一个 JSON 对象，不打开窗口",
    "cli.check_json": "输出 JSON 列表，每个程序一个对象",
    "cli.check_watch": "打开第一个错误，停在出错的地方",
    "cli.function": "要跟踪的递归函数",
    "cli.search": "它的第几次搜索，从 1 数起",
    "cli.wall_value": "网格里表示墙的值",
    "cli.program_seed": "程序的随机数和检查所用迷宫的种子",
    "cli.model": "参考答案，每个程序都与它比较",
    "cli.moves": "路线可以走的方向，例如 right,down",
    "cli.bad_moves": "“{text}”不是方向的列表，例如 right,down,up,left",
    "cli.marks": "写出成绩表，每个程序一行",
    "cli.python": "运行程序所用的 Python",
    "cli.input": "作为程序标准输入的文件",
    "cli.passed_on": "-- 之后的内容会作为参数交给程序。",
    "trace.unknown": "Clew 无法跟踪这个程序（{error}）",
    "trace.few_searches": "程序只搜索了 {count:,} 次",
    "trace.no_such_function": "程序里没有叫 {function} 的递归函数",
    "trace.yields": (
        "{function} 用了 yield，Clew 无法跟踪；请让它用 return 返回答案，或者把答案加进列表"
    ),
    "trace.in_object": "{function} 把位置存在对象或全局变量里；请把行和列作为参数传给它",
    "trace.never_called": "{function} 从未被调用；请加一行，对你的迷宫调用它",
    "trace.no_recursion": "没有函数调用自己，而 Clew 只跟踪递归搜索",
    "trace.no_cell": "{function} 没有哪两个参数在每次调用时移动一格；请把行和列作为参数传给它",
    "trace.leaps": "{function} 一次调用移动好几格，而 Clew 只跟踪每次一格的移动",
    "trace.no_grid": (
        "没有哪个网格能解释 {function} 的走向；请把迷宫存成普通值的行和列，如 maze[row][col]"
    ),
    "trace.exit_on_wall": "出口 {cell} 在墙上",
    "trace.start_on_wall": "起点 {cell} 在墙上",
    "trace.from_one": (
        "{function} 的行和列从 1 数起，而 Clew 只跟踪直接用作网格下标的数；请从 0 数起"
    ),
    "trace.folder": "这是文件夹，不是程序",
    "trace.not_a_notebook": "这不是 Clew 能读取的 Jupyter 笔记本",
    "trace.bad_python": "{python} 不是 {oldest} 或更新版本的 Python",
    "trace.wrote": "它改动的是 {files} 的副本，副本已丢弃",
    "trace.not_source": "这不是程序的源代码",
    "trace.macro": "宏 {name} 里有 return，Clew 无法跟踪；请把它展开写出来",
    "trace.mended": "Clew 在副本里{mends}",
    "trace.bad_compiler": (
        "{compiler} 无法编译 Clew 自己的部分（{error}）；Clew 需要 gcc、clang，或 Java 8 及以上"
    ),
    "trace.no_such_compiler": "{variable} 指定的“{value}”在这台电脑上不存在",
    "trace.own_path": (
        "它通过 {name} 取得路径，Clew 无法防止它改动你的文件；请给每个文件一个不带文件夹的名字"
    ),
    "found.solver": "{function} 搜索 {cell}，{rows}×{cols}",
    "found.search": "这是第 {number} 次搜索",
    "found.wall": "墙是 {values}",
    "found.wall_guess": "墙是 {values}（猜测）",
    "found.no_wall": "没有找到墙",
    "found.exit": "出口是 {cells}",
    "found.exit_guess": "出口是 {cells}（猜测）",
    "found.one_exit": "它在 {cells} 找到一个出口",
    "found.one_row": "{table} 的每一行都是同一个列表",
    "ended.returned": "搜索结束：{function} 返回了 {value}。",
    "ended.later": "之后，第 {line} 行出错停止：{error}",
    "ended.crash": "第 {line} 行出错停止：{error}",
    "ended.exit": "第 {line} 行结束了程序。",
    "ended.input": "第 {line} 行需要输入，但没有输入。",
    "ended.memory": "程序在第 {line} 行用完了 1 GB 内存。",
    "ended.depth": "调用栈已有 {error} 层，Python 会在这里抛出 RecursionError。",
    "ended.lines": "步数达到上限，Clew 停止了程序。",
    "ended.time": "运行 {seconds} 秒之后，Clew 停止了程序。",
    "ended.deep": "调用栈达到 {error} 层，Clew 停止了程序。",
    "ended.window": "第 {line} 行要打开窗口，Clew 停止了程序。",
    "check.undecided": "另有 {count:,} 个无法判定",
    "check.in_brief": "第 {line} 行：{kind}",
    "check.how_to_watch": "加上 --watch 可以观看第一个错误如何发生。",
    "check.watch_one": "--watch 只能用于一个程序",
    "check.no_walls": "它的迷宫没有墙，Clew 不知道墙该怎么写；请加一面墙",
    "check.input": "它在搜索过程中需要输入；请去掉那一行再检查",
    "check.ignores_grid": "搜索不理会 {grid} 的变化，所以无法给它换迷宫",
    "check.unsteady": "它的迷宫或起点每次运行都不一样，或者随墙而变；请给它固定的迷宫和起点",
    "check.which_wall": (
        "{value} 是墙吗？这是 Clew 猜的，而结论取决于它；请用 --wall 指出哪个值是墙"
    ),
    "check.which_exit": (
        "{cell} 是出口吗？这是 Clew 猜的，而结论取决于它；请用 --exit 指出出口的位置"
    ),
    "check.unfit": "错误：无法测试",
    "check.cells": "格子写作（行, 列），从 0 数起。",
    "check.nothing_to_watch": "它没有对迷宫做递归搜索，Clew 无法演示",
    "check.totals": (
        "共 {count:,} 个程序：{pass} 个通过，{fault} 个有错误，{not_checked} 个未能检查"
    ),
    "check.not_recursive": "没有使用递归",
    "check.no_programs": "那里没有可检查的程序",
    "check.not_csv": "-o 之后的文件名必须以 .csv 结尾",
    "check.too_near": (
        "它的搜索从出口或出口旁边开始，所以每个迷宫都有路；请把两者分开，如果它是倒着搜索的，请用 "
        "--exit 给出搜索结束的格子"
    ),
    "check.budget": "{function} 的走法还取决于 {name}，所以 Clew 无法知道正确答案",
    "check.other_values": "它的迷宫里除了墙和地面还有别的值，Clew 无法知道它们的含义",
    "check.exit_on_wall": "它说有路通往 {cell}，可那里是墙；请把这一格改成地面",
    "check.more_exits": (
        "它在 {cell} 也回答“有路”，这可能是个错误；如果有多个出口，请用 --exit 行,列 逐个指出"
    ),
    "check.unclear": "从 {function} 的答案（{value}）看不出有没有路；请让它返回 True 或 False",
    "check.inverted": "它恰好在没有路时返回 True，Clew 无法知道这是不是本意",
    "check.own_undecided": "它在自己的迷宫上要走 {steps:,} 步以上；请换一个更小或墙更多的迷宫",
    "check.too_few": (
        "它在 Clew 的限度内只走完了 {count:,} 个迷宫，不足以判定通过；可以试试更小的迷宫"
    ),
    "check.one_sided": "Clew 无法在它的起点和出口之间既造出有路的迷宫，又造出无路的迷宫",
    "check.which_moves": (
        "它只走 {moves}，并能找到所有只走这些方向的路线；如果作业就是这样要求的，请加上 --moves "
        "{moves}，否则请加上 --moves right,down,up,left"
    ),
    "check.only_difference": "对于它的答案，只判断了能否区分有路和无路",
    "check.only_one_search": "只判断了它的第 {number} 次搜索",
    "check.slants": "它还会斜着走，判断时也按这种走法",
    "check.begins_astray": "起点标在 {cell} 时，搜索却从 {there} 开始；行和列是不是写反了？",
    "check.prints_the_same": "在有路的迷宫上它打印“{text}”，和没有路时一模一样",
    "check.no_answer": "{function} 没有给出能说明有没有路的答案；请让它返回真或假，并使用这个结果",
    "check.odd_moves": (
        "它只走 {moves} 和两者之间的斜向，这常常是因为在循环里改动了行号或列号；"
        "请说明作业允许的方向，例如 --moves {moves} 或 --moves right,down,up,left"
    ),
    "check.no_marks": "与参考答案不同，它没有留下 Clew 能评判的路线标记",
    "fault.endless": (
        "第 {line} 行：这次调用回到了仍在调用栈里的 {cell}，搜索会永远绕圈。"
        "离开每一格之前先标记它，遇到已标记的格子就不要再往下走。"
    ),
    "fault.answer_lost": (
        "第 {line} 行：出口处的调用返回了 {value}，但这一行丢掉了这个答案。请把它交给调用者。"
    ),
    "fault.never_tries": (
        "第 {line} 行：有一条路线从 {cell} 向{way}走，但那里的调用到此结束，从未尝试向{way}走。"
    ),
    "fault.false_route": (
        "第 {line} 行：在 {cell} 返回了 {value}，可那里不是出口，于是没有路时程序也说有路。"
    ),
    "fault.through_wall": (
        "第 {line} 行：这次调用落在了 {cell} 的墙上，搜索却继续往下走。请先判断是不是墙。"
    ),
    "fault.wraps_round": (
        "第 {line} 行：这次调用走到了 {cell}，搜索还从那里继续。负的下标在网格之外（Python 会从另"
        "一端数起），所以要检查行和列都不小于 0。"
    ),
    "fault.broken_route": (
        "第 {line} 行：格子列表不是一条路线，因为它从 {one} 跳到了 {other}。请按顺序加入每一格。"
    ),
    "fault.kept_dead_end": (
        "第 {line} 行：这一行往列表里加格子，而列表里留着死路，所以它从 {one} 跳到了 {other}。"
        "一格走不通时，请把它从列表末尾去掉。"
    ),
    "fault.crash": "第 {line} 行：程序在 {cell} 出错停止：{error}。",
    "fault.crash_outside": (
        "第 {line} 行：程序在网格之外的 {cell} 出错停止：{error}。读取格子之前请先判断行和列。"
    ),
    "fault.refuses": (
        "第 {line} 行：有一条路线从 {cell} 向{way}走，但这一行让 {there} 处的调用退了回去，"
        "所以搜索找不到出口。"
    ),
    "fault.gives_up": (
        "第 {line} 行：有一条路线从 {cell} 向{way}走，但还没试这个方向，这一行就结束了那里的调用。"
    ),
    "fault.skips": (
        "第 {line} 行：有一条路线从 {cell} 向{way}走，但这一行不让搜索在那里走这个方向。"
    ),
    "fault.no_at_exit": "第 {line} 行：出口处的调用在这里返回了 {value}，所以路线永远不会被报告。",
    "fault.false_answer": "第 {line} 行：搜索没有找到路，{function} 却在这里说有路。",
    "fault.wrong_way": (
        "第 {line} 行：这次调用向{way}走，而这不是允许的走法，于是没有路时程序也说有路。"
    ),
    "fault.too_deep": (
        "第 {line} 行：调用栈已有 {error} 层，Python 会抛出 RecursionError。请用 "
        "sys.setrecursionlimit 提高上限。"
    ),
    "fault.crash_later": "第 {line} 行：搜索之后，程序出错停止：{error}。",
    "fault.never_ends": "第 {line} 行：在这个迷宫上，程序不停地绕圈，永远不会结束。",
    "fault.stops": "第 {line} 行：程序出错停止：{error}。",
    "fault.bad_call": "{function} 不能像参考答案那样调用：{error}。",
    "fault.no_answer": "{function} 结束了程序，没有返回答案。",
    "fault.wrong_answer": "在这个迷宫上，{function} 返回 {given}，而参考答案返回 {expected}。",
    "fault.both": "{one}{other}",
    "fault.twice_in_route": "第 {line} 行：格子列表不是一条路线，因为 {one} 连续出现了两次。",
    "fault.short_route": (
        "第 {line} 行：格子列表不是一条路线，因为它缺少从 {one} 到 {other} 的一段。"
    ),
    "fault.one_row": (
        "{fault}{table} 的每一行都是同一个列表，所以在一行做的标记会出现在所有行里。"
        "请分别创建每一行，例如 [[False] * cols for _ in range(rows)]。"
    ),
    "fault.mark_taken": (
        "第 {line} 行：{table} 里留下的标记不是一条路线，因为这一行去掉了路线上 {cell} 的标记。"
        "只有当一个格子的每个方向都走不通时，才撤销它的标记。"
    ),
    "fault.never_marked": (
        "第 {line} 行：{table} 里留下的标记不是一条路线，因为这次调用走到了路线上的 {cell}，"
        "却没有标记它。"
    ),
    "fault.gap_in_marks": "在这个迷宫里，{table} 中留下的标记没有把起点和出口连起来。",
    "fault.wrong_from_start": (
        "在这个迷宫里，以 {start} 为起点调用时，{function} 返回 {given}，而参考答案返回 "
        "{expected}。"
    ),
    "brief.endless": "不会结束",
    "brief.answer_lost": "丢掉了答案",
    "brief.missed_route": "漏掉了路线",
    "brief.false_route": "没有路却说有",
    "brief.through_wall": "穿墙",
    "brief.wraps_round": "用了负数下标",
    "brief.broken_route": "它的路线不连贯",
    "brief.crash": "出错停止",
    "brief.wrong_answer": "答案错误",
    "brief.unreadable": "无法读取或编译",
    "brief.no_function": "缺少该函数",
    "program.saved": "文件已保存。按 R 重新运行。",
    "program.question": "要运行这个程序吗？",
    "program.risk": (
        "{name} 是一个程序。Clew 不是沙箱：程序以你的权限运行，所以只运行你信任的程序。"
    ),
    "program.read": "只读取其中的迷宫",
    "program.run": "运行它，观看搜索",
    "program.still": "错误还在。",
    "program.now_fault": "那个错误没有了，但这里还有一个。",
    "program.now_pass": "错误没有了：在 {mazes:,} 个迷宫上都正确。",
    "program.now_not_checked": "未能重新检查：{reason}",
    "program.line_never_runs": "第 {line} 行在这次搜索中没有执行。",
    "program.not_on_site": "这是一个程序。要跟踪或检查它，请用桌面版 Clew。在这里可以玩它的迷宫。",
    "line.begins": "{call} 开始。",
    "line.on_floor": "它在 {cell}。",
    "line.on_wall": "它在 {cell}，那里是墙。",
    "line.on_outside": "它在 {cell}，那里在网格之外。",
    "line.on_exit": "它在 {cell}，那里是出口。",
    "line.runs": "执行第 {line} 行。",
    "line.sentence": "第 {line} 行：{clauses}。",
    "line.returned": "{call} 返回了 {value}",
    "line.raised": "{call} 抛出了异常",
    "line.sets": "{name} 变成 {value}",
    "line.marks": "{holder} 里的 {cell} 变成 {value}",
    "line.adds": "把 {cell} 加进 {holder}",
    "line.removes": "从 {holder} 里去掉 {cell}",
    "line.prints": "打印输出",
    "line.calls": "调用 {call}",
    "line.returns": "本次调用返回 {value}",
    "line.raises": "抛出异常",
    "line.true": "条件成立",
    "line.false": "条件不成立",
    "textbook.title": "教科书程序",
    "textbook.summary": "{search}",
    "textbook.keeps_marks": "在这里清除死路标记太费时间，所以死路保留为 3",
    "textbook.not_plain": "教科书程序只认识墙和地面，而这个迷宫还有别的东西。",
    "textbook.too_large": "教科书程序只用于不超过 {limit}×{limit} 格的迷宫。",
    "textbook.no_program": "{solver} 没有教科书程序。请按 Tab 换到 first、mark 或 all。",
    "textbook.old_browser": "这个浏览器太旧，无法运行教科书程序。按 C 可以看 Clew 自己的求解器。",
    "textbook.no_program_by_touch": "{solver} 没有教科书式的程序。请换成 first、mark 或 all。",
    "textbook.old_browser_by_touch": "这个浏览器太旧，无法运行教科书式的程序。",
    "stopped.unreadable": "Python 读不懂第 {at} 行：{error}",
    "stopped.bytes": "第 {at} 行有 Python 读不懂的字节 {error}；请把文件保存为 UTF-8",
    "stopped.python2": (
        "第 {at} 行是 Python 2 的写法（{error}）；请改成 Python 3，使用 print(...)、range 和 input"
    ),
    "stopped.no_function": "程序里没有叫 {error} 的函数",
    "stopped.crash": "搜索还没开始，程序就停在了 {name} 的第 {at} 行：{error}",
    "stopped.module": (
        "{name} 的第 {at} 行出错：{error}；请安装它需要的库，或者用 --python 指定装有该库的 Python"
    ),
    "stopped.file": "{name} 的第 {at} 行引发了 {error}；请把它要读的文件放在同一个文件夹里",
    "stopped.arguments": "它需要参数；请把参数写在命令末尾的 -- 之后",
    "stopped.input": "它需要更多输入；请把答案写进文件，每行一个，再用 --input 指定该文件",
    "stopped.window": "搜索还没结束，它就打开了窗口；请去掉画图的部分，只留下网格和搜索",
    "stopped.elsewhere": (
        "程序正要改动 {error}，已被停止；请改用不带文件夹的文件名，这样程序改动的只是副本"
    ),
    "stopped.memory": "程序用完了 1 GB 内存",
    "stopped.limit": "程序运行的时间超过了 Clew 的上限；请找找停不下来的循环",
    "stopped.died": "Clew 还没读到搜索过程，程序就结束了",
    "stopped.uncompiled": "编译器不接受 {name} 的第 {at} 行：{error}",
    "stopped.unfollowed": "你的程序能编译，但 Clew 无法跟踪第 {at} 行的写法；这是 Clew 的局限",
    "stopped.several_files": "它需要另一个文件里的 {error}，而 Clew 只能跟踪写在一个文件里的程序",
    "stopped.uncalled": "它从不调用 {error}，而 Clew 不知道该传什么参数；请在 main 里调用它",
    "stopped.other_grid": "它的网格和参考答案的大小或类型不同，无法放入参考答案的迷宫",
    "verdict.pass": "通过：在 {mazes} 个迷宫里，{judged}都正确；它打印的内容未作评判",
    "verdict.fault": "在 {mazes:,} 个迷宫上发现 {count:,} 个错误",
    "verdict.not_checked": "未能检查：{reason}",
    "model.wrong": "参考答案本身有错，所以没有批改；单独检查它可以看到出错的迷宫。{reason}",
    "model.unchecked": "参考答案未能检查，所以没有批改：{reason}",
    "model.no_answer": "参考答案必须返回答案并使用它，例如 print({function}(...))",
    "model.odd_call": (
        "Clew 无法重复参考答案对 {function} 的调用；请只传给它数字、文字和列表，并让它返回答案"
    ),
    "model.unlike": "它的答案与参考答案不同，Clew 无法判断两者是否都对",
    "model.other_language": (
        "它用的是 {language}，而参考答案用的是 {models}；请用 {language} 写的参考答案来批改它"
    ),
    "mend.spaces": "把不间断空格换成了普通空格",
    "mend.headers": "去掉了 Windows 专用的头文件",
    "mend.main": "让 main 返回 int",
    "mend.pause": "跳过了暂停",
    "error.index": "下标 {index} 越界，{name} 的大小是 {size}",
    "error.no_return": "缺少 return：函数在这里结束，却没有返回值",
    "error.sigsegv": "段错误",
    "error.sigfpe": "除以零",
    "error.sigabrt": "异常中止",
    "error.parameters": "参考答案的函数有 {count} 个参数",
    "error.some_file": "它的文件夹以外的一个文件",
    "error.no_file": "错误（此前有文件打不开）",
    "install.c_linux": (
        "没有找到 C 或 C++ 编译器；请安装 gcc 和 g++，例如“sudo apt install build-essential”"
    ),
    "install.c_mac": "没有找到 C 或 C++ 编译器；请用“xcode-select --install”安装",
    "install.c_windows": "没有找到 C 或 C++ 编译器；请安装 MinGW-w64，并把它的 bin 文件夹加入 PATH",
    "install.java_linux": "没有找到 Java 编译器；请安装 JDK，例如“sudo apt install default-jdk”",
    "install.java_mac": "没有找到 Java 编译器；请安装 JDK，例如“brew install openjdk”",
    "install.java_windows": (
        "没有找到 Java 编译器；请安装 JDK，并把它的 bin 文件夹加入 PATH，或设置 JAVA_HOME"
    ),
    "judged.and": "和",
    "judged.result": "它的返回值",
    "judged.exit": "它是否到达出口",
    "judged.route": "它给出的格子列表",
    "judged.marks": "它的搜索留下的标记",
}
