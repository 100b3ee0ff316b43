network:
	links:
		- {from: p1, to: p4, delay: 2}
		- {from: p3, to: p6, delay: 2}
