; Sussman's anomaly, as the planning contest of 2000 would have posed it.
(define (problem sussman)
  (:domain blocks)
  (:objects a b c - block)
  (:init (handempty) (ontable a) (on c a) (clear c) (ontable b) (clear b))
  (:goal (and (on a b) (on b c))))
