@title skiplane
@heights 1 2 4 3 1
ZADD board 10 a 20 b 30 c 40 d 50 e
@start
@heights 3
ZADD board 15 f
