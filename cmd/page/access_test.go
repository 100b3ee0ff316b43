//go:build full

package main

import "os"

// isAccessible has axe check each screen, and the player in it, in light and dark by turns.
func isAccessible(b tab) {
	axe, err := os.ReadFile("web/node_modules/axe-core/axe.min.js")
	must(b, err)
	script[any](b, `window.axeText = arguments[0]`, string(axe))
	check := func(screen string) {
		b.Helper()
		b.settle()
		for _, found := range script[[]string](b, `const found = [];
			for (const page of [document, player()?.contentDocument].filter(Boolean)) {
				if (!page.defaultView.axe) page.head.append(Object.assign(page.createElement("script"), {text: axeText}));
				const {violations} = await page.defaultView.axe.run({iframes: false, preload: false, selectors: false, resultTypes: ["violations"]});
				found.push(...violations.filter((v) => ["serious", "critical"].includes(v.impact)).map((v) => v.help + ": " + v.nodes[0].html));
			}
			document.getElementById("theme").click();
			return found`) {
			b.Errorf("%s: %.400s", screen, found)
		}
	}
	_, zipped := handOut(b, assignmentText+"  - {id: q5, points: 1, manual: {}}")
	b.openZip(zipped)
	b.click("#check")
	b.shows("#checked", "Look again")
	check("homework")
	for _, fragment := range []string{"#", "#lessons=detectors", "#puzzles", "#puzzle=voters-deadlock", "#drafts", "#homework",
		"#practice", "#practice=mutex&seed=7", "#lesson=three-generals&tab=trace", "#lesson=raft-split-vote&step=20"} {
		b.visit(fragment)
		check(fragment)
	}
	b.visit("#lesson=three-generals&tab=explore")
	b.click("#search")
	b.shows(".verdict", "violated")
	check("a counterexample")
	b.rewrite("algorithm: none")
	b.shows(".mistakes", "none")
	check("a mistake")
	b.click("#share")
	b.shows("#link", "scenario=")
	check("sharing")
	b.press(escapeKey)
}
