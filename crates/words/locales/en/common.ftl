### Phrases that many messages share.

list = { $first }, { $rest }
list-end = { $first } and { $last }
piece-count =
    { $count ->
        [one] 1 { -piece }
       *[other] { $count } { -pieces }
    }
