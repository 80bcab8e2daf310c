@title Equal scores
@title:zh 分数相同时
@heights 1 2 1 3 1 1
ZADD board 10 zoe 20 ann 20 bob 20 eve 20 joe 30 abe
@start
@predict hop

@pace move
@point node ann
@point node bob
@point node eve
@point node joe
@say Four members share the score 20. Redis orders by score first, and then by name, byte by byte. So every node still has exactly one place, and a search can tell whether it has gone too far.
@say:zh 有四个成员的分数都是 20。Redis 先按分数排序，分数相同再按名字的字典序。这样每个节点的位置仍然是唯一的，查找也能判断有没有走过头。
ZRANK board bob
@point node eve
@recap This is why a search compares both the score and the name. By score alone, it could have hopped to eve and overshot bob. By name alone it could not steer at all: zoe is first here, and abe is last.
@recap:zh 所以查找必须同时比较分数和名字。只看分数，就可能前进到 eve，错过了 bob；只看名字更是无从下手：这里 zoe 排在最前，abe 反而在最后。
