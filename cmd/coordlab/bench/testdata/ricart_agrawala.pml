/* Ricart-Agrawala. One d_step = one event. -DN=processes, 3 to 5. -DR=k: processes 0..k-1 request once.
 * The Lamport clock ticks once in each request, exit and receipt, and every message carries it.
 * Checks mutual exclusion (assertion) and that everybody is served (invalid end states).
 * Default: each FIFO is two bytes, which is all that it ever holds (asserted).
 * -DCHAN: native channels with xr/xs, for SPIN's partial-order reduction.
 * -DFORGET: clear a clock that no request will read, as coordlab's reduced search does. */
#ifndef N
#define N 3
#endif
#ifndef R
#define R N
#endif
#define REPLY 128           /* a message is its clock, plus REPLY for a reply */
#define IDLE 0
#define WANT 1
#define HELD 2
#define DONE 3
#define OTHER(k) ((_pid+(k))%N)
#define IN(k)  (_pid*(N-1)+(k)-1)            /* from OTHER(k) */
#define OUT(k) (OTHER(k)*(N-1)+N-(k)-1)      /* to OTHER(k) */
#if N == 3
#define EACH(f) f(1); f(2)
#define INBOX :: deliver(1, in1, out1) :: deliver(2, in2, out2)
#elif N == 4
#define EACH(f) f(1); f(2); f(3)
#define INBOX :: deliver(1, in1, out1) :: deliver(2, in2, out2) :: deliver(3, in3, out3)
#else
#define EACH(f) f(1); f(2); f(3); f(4)
#define INBOX :: deliver(1, in1, out1) :: deliver(2, in2, out2) :: deliver(3, in3, out3) :: deliver(4, in4, out4)
#endif
#ifdef FORGET
#define TIDY clock = (_pid < R && st == IDLE -> clock : 0)
#else
#define TIDY skip
#endif
#ifdef CHAN
chan c[N*(N-1)] = [2] of { byte };
#define READY(i)  nempty(i)
#define RECV(i)   i?m
#define SEND(i,v) i!v
#define OWN(k)    chan in##k = c[IN(k)], out##k = c[OUT(k)]; xr in##k; xs out##k
#define EXCLUSIVE EACH(OWN);
#else
byte head[N*(N-1)], tail[N*(N-1)];
#define READY(i)  head[i] != 0
#define RECV(i)   m = head[i]; head[i] = tail[i]; tail[i] = 0
#define SEND(i,v) if :: head[i] == 0 -> head[i] = v :: else -> assert(tail[i] == 0); tail[i] = v fi
#define EXCLUSIVE
#define in1 IN(1)
#define out1 OUT(1)
#define in2 IN(2)
#define out2 OUT(2)
#define in3 IN(3)
#define out3 OUT(3)
#define in4 IN(4)
#define out4 OUT(4)
#endif
byte ncs;
hidden byte m, theirs;      /* scratch */

#define ask(k)    SEND(out##k, clock); awaiting = awaiting | (1 << k)
#define answer(k) if :: deferred & (1 << k) -> SEND(out##k, REPLY+clock) :: else fi
inline deliver(k, from, to) {
  d_step { READY(from) -> RECV(from); theirs = m & (REPLY-1);
    clock = (clock > theirs -> clock : theirs) + 1;
    if
    :: m >= REPLY -> awaiting = awaiting & ~(1 << k);
       if :: awaiting == 0 -> st = HELD; ncs++; assert(ncs == 1) :: else fi
    :: m < REPLY && (st == HELD || st == WANT && (mine < m || mine == m && _pid < OTHER(k))) ->
       deferred = deferred | (1 << k)
    :: else -> SEND(to, REPLY+clock)
    fi; TIDY }
}

active [R] proctype Requester() {
  byte st, clock, mine, awaiting, deferred;
  EXCLUSIVE
  do
  :: d_step { st == IDLE -> clock++; mine = clock; st = WANT; EACH(ask); TIDY }
  :: d_step { st == HELD -> clock++; ncs--; EACH(answer); st = DONE; mine = 0; deferred = 0; TIDY }; break
  INBOX
  od;
end: do INBOX od
}
#if R < N
active [N-R] proctype Bystander() {
  byte st, clock, mine, awaiting, deferred;
  EXCLUSIVE
end: do INBOX od
}
#endif
