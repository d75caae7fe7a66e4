(define (problem swap) (:domain blocks) (:objects a b)
  (:init (handempty) (ontable a) (on b a) (clear b))
  (:goal (and (on a b))))
