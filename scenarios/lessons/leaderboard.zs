@title A game's day
@title:zh 排行榜的一天
@heights 1 2 1 3 1 2
ZADD game 120 kim 250 raj 310 ivy 400 ana 480 li 620 sam
@start
@predict reply
@pace command

@say A game keeps its leaderboard in one sorted set, with the players as members and their points as scores. So the best player is at the tail. In the morning, zoe joins.
@say:zh 一个游戏用有序集合保存排行榜：成员是玩家，分数是得分，所以得分最高的玩家在表的末尾。早上，新玩家 zoe 加入了。
@heights 1
ZADD game 200 zoe

@point node ivy
@say At noon ivy wins 50 points. That overtakes nobody.
@say:zh 中午，ivy 赢了 50 分，没有超过任何人。
ZINCRBY game 50 ivy

@point node ivy
@say Another 150 points take her past ana and li.
@say:zh 她又赢了 150 分，超过了 ana 和 li。
@heights 2
ZINCRBY game 150 ivy
@point ranks
@point node ana
@point node li
@recap Those two players now have new ranks, and nobody had to renumber them. Ranks are never stored; they follow from the spans.
@recap:zh 这两位玩家的排名变了，却不需要给他们重新编号。排名从不保存，它是由跨度算出来的。

@say The game's front page shows the top three.
@say:zh 游戏的首页要显示前三名。
ZREVRANGE game 0 2

@say And ivy's own page shows her position, counted from the best player.
@say:zh ivy 的个人页面要显示她从高到低排第几。
ZREVRANK game ivy
@recap Replies count from 0, so a reply of 1 means that she is second.
@recap:zh 返回值从 0 数起，所以返回 1 表示她是第二名。
