package generals

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

var signedByzantineMistakes = []Mistake{
	{Name: "no-signature-check", Rule: "SM2", Text: "it never checks the signatures, so it takes a forged value for an order",
		New: underOrders[signingCommander, credulousLieutenant]},
	{Name: "relays-only-commander", Rule: "SM3", Text: "it passes on the commander's message, but nothing new that a lieutenant brings",
		New: underOrders[signingCommander, firstRoundRelayer]},
	{Name: "first-order-wins", Rule: "SM4", Text: "it obeys the first order that it saw, even if it has seen another signed too",
		New: underOrders[signingCommander, firstObeyer]},
}

type credulousLieutenant struct{ signingLieutenant }

func (p *credulousLieutenant) OnMessage(env *Env, from Ref, m Message) {
	signed := m.(Signed)
	signed.Forged = false
	known := len(p.Orders)
	if p.signingLieutenant.OnMessage(env, from, signed); p.Decided || len(signed.Path) < p.Round {
		return
	}
	if env.Effects.Reasons = nil; len(p.Orders) > known {
		env.Because("SM2", "the message is signed, and %v is new", signed.Value)
	} else {
		env.Because("SM2", "the message is signed, but it already has %v", signed.Value)
	}
}

type firstRoundRelayer struct{ signingLieutenant }

func (p *firstRoundRelayer) OnTimer(env *Env, name string) {
	p.Fresh = slices.DeleteFunc(p.Fresh, func(said process.Say) bool { return len(said.Path) > 1 })
	p.signingLieutenant.OnTimer(env, name)
}

type firstObeyer struct {
	signingLieutenant
	First Value
}

func (p *firstObeyer) OnMessage(env *Env, from Ref, m Message) {
	if p.signingLieutenant.OnMessage(env, from, m); len(p.Orders) == 1 {
		p.First = p.Orders[0]
	}
}

func (p *firstObeyer) OnTimer(env *Env, name string) {
	if p.Round < LastRound(env.Config) || len(p.Orders) < 2 {
		p.signingLieutenant.OnTimer(env, name)
		return
	}
	p.Decided = true
	decide(env, p.First)
	env.Because("SM4", "%v came properly signed, so it obeys", p.First)
}
