@title Finding by rank
@title:zh 按排名查找
@heights 1 2 1 4 1 2 1
ZADD board 10 a 20 b 30 c 40 d 50 e 60 f 70 g
@start

@pace move
@say Spans turn a member into a rank, and they can also turn a rank into a member. ZRANGE takes a first and a last index, counted from 0. So index 5 is rank 6.
@say:zh 有了跨度，既能由成员求排名，也能由排名找成员。ZRANGE 的参数是起止下标，从 0 数起，所以下标 5 就是排名 6。
ZRANGE board 5 5

@pace command
@say ZREVRANGE counts its indexes from the highest score. Index 0 is then the tail, so a range that starts there needs no search. That makes the top of a leaderboard cheap, however long it is.
@say:zh ZREVRANGE 的下标从最高分开始数。下标 0 就是 tail，从它开始的范围不需要查找，所以排行榜再长，取前几名也很快。
ZREVRANGE board 0 2
