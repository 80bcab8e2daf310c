@title Your own list
@title:zh 自己动手
@fill 0
@start
@pace move

@say This empty list is for keys of your own, typed in a terminal. The command skiplane textbook opens it.
@say:zh 这个空表供你在终端里输入自己的键，运行 skiplane textbook 即可打开。
@tip Press i and type some keys, such as 5 8 2. Then / searches, and d deletes. To choose the coin's flips, press : and type @flips HHT. Press a to be asked before each move, and v to change the pace.
@tip:zh 按 i 再输入几个键，例如 5 8 2；按 / 查找，按 d 删除。想指定硬币的结果，按 : 再输入 @flips HHT（H 是正面，T 是反面）。按 a 会在每个动作之前提问，按 v 切换节奏。

@say Then write one yourself. In a shell, skiplane starter python --plain gives you a file with empty operations, and skiplane check finds your bugs. There are starters for Java, C and Go too.
@say:zh 然后自己写一个。在 shell 里运行 skiplane starter python --plain，会得到一个操作留空的文件；skiplane check 会帮你找出错误。Java、C 和 Go 也有起步代码。
