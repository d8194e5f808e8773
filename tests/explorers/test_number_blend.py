from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import conceptlib as cl
from conceptlib.explorers.parts.number_blend import prediction


@given(st.lists(st.integers(1, 40), max_size=4), st.floats(0.01, 0.99), st.integers(1, 30), st.floats(0, 1))
def test_blending_the_two_families_is_the_same_as_learning_over_both(examples, rule_weight, scale, exponent):
    model = cl.NumberGame(40, rule_weight, cl.Erlang(scale), exponent)
    assert prediction(model, tuple(examples)) == approx(model.learn(examples).generalize(range(1, 41)), abs=1e-12)
