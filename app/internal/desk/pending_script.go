package desk

func (d *Desk) importScript(_, _ string) error { return d.problem(textStorageNotGame) }
