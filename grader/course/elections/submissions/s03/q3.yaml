ids: shuffled
