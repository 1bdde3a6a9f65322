package post

import "metro2019/engine/rules"

// DescribeOrder is written next.
func (w Writer) DescribeOrder(*rules.Order) string { return "" }

// DescribePassive is written next.
func (w Writer) DescribePassive(*rules.Passive) string { return "" }

// DescribeSide is written next.
func (w Writer) DescribeSide(*rules.Side) string { return "" }

// DescribeBoard is written next.
func (w Writer) DescribeBoard() string { return "" }
