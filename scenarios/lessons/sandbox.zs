@title Sandbox
@title:zh 自由练习

@say Here, in the skiplane app, you try commands of your own on an empty set.
@say:zh 在 skiplane 应用里，你可以在这个空集合上试自己的命令。
@tip Press i and type a score and a member, such as 10 a. Press : for any other command, or paste some. Press o for a sample of 10, 50 or 5,000 members.
@tip:zh 按 i 再输入分数和成员，例如 10 a；按 : 可以输入其他命令，也可以直接粘贴。按 o 可以载入 10、50 或 5,000 个成员的示例。

@say The last step is to write your own. In a shell, skiplane starter python gives you a file with empty operations, and skiplane check finds your bugs. There are starters for Java, C and Go too.
@say:zh 最后一步是自己写一个。在 shell 里运行 skiplane starter python，会得到一个操作留空的文件；skiplane check 会帮你找出错误。Java、C 和 Go 也有起步代码。
@tip The key C changes the listing's language.
@tip:zh 按 C 可以切换代码的语言。
