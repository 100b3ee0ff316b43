/* Ricart-Agrawala. One d_step = one event. -DN=processes, 3 or 4. -DR=k: processes 0..k-1 request once.
 * The Lamport clock ticks once in each request, exit and receipt, and every message carries it.
 * Checks mutual exclusion (assertion) and that everybody is served (invalid end states).
 * Default: each FIFO is two bytes, which is all that it ever holds (asserted).
 * -DCHAN: native channels with xr/xs, for SPIN's partial-order reduction. */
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
#define INBOX :: deliver(1) :: deliver(2)
#else
#define EACH(f) f(1); f(2); f(3)
#define INBOX :: deliver(1) :: deliver(2) :: deliver(3)
#endif
#ifdef CHAN
chan c[N*(N-1)] = [2] of { byte };
#define READY(i)  nempty(c[i])
#define RECV(i)   c[i]?m
#define SEND(i,v) c[i]!v
#define OWN(k)    xr c[IN(k)]; xs c[OUT(k)]
#define EXCLUSIVE EACH(OWN);
#else
byte head[N*(N-1)], tail[N*(N-1)];
#define READY(i)  head[i] != 0
#define RECV(i)   m = head[i]; head[i] = tail[i]; tail[i] = 0
#define SEND(i,v) if :: head[i] == 0 -> head[i] = v :: else -> assert(tail[i] == 0); tail[i] = v fi
#define EXCLUSIVE
#endif
byte ncs;
hidden byte m, theirs;      /* scratch */

inline ask(k) { SEND(OUT(k), clock); awaiting = awaiting | (1 << k) }
inline answer(k) { if :: deferred & (1 << k) -> SEND(OUT(k), REPLY+clock) :: else fi }
inline deliver(k) {
  d_step { READY(IN(k)) -> RECV(IN(k)); theirs = m & (REPLY-1);
    clock = (clock > theirs -> clock : theirs) + 1;
    if
    :: m >= REPLY -> awaiting = awaiting & ~(1 << k);
       if :: awaiting == 0 -> st = HELD; ncs++; assert(ncs == 1) :: else fi
    :: m < REPLY && (st == HELD || st == WANT && (mine < m || mine == m && _pid < OTHER(k))) ->
       deferred = deferred | (1 << k)
    :: else -> SEND(OUT(k), REPLY+clock)
    fi }
}

active [R] proctype Requester() {
  byte st, clock, mine, awaiting, deferred;
  EXCLUSIVE
  do
  :: d_step { st == IDLE -> clock++; mine = clock; st = WANT; EACH(ask) }
  :: d_step { st == HELD -> clock++; ncs--; EACH(answer); st = DONE; mine = 0; deferred = 0 }; break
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
