// Package lab runs and explores scenarios of distributed coordination: failure detectors, mutual
// exclusion, elections, multicast, consensus and the Byzantine generals.
//
// Load a Scenario, Run it, and ask the Result for facts or have it write its trace. The same
// scenario and seed give the same facts on every platform and in every release.
package lab
