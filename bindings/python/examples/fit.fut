-- Fits a damped oscillation to samples, by gradient descent with momentum.

type model = {amplitude: f64, damping: f64, frequency: f64, phase: f64}
type state = {model: model, velocity: model}

def combine f (a: model) (b: model) : model =
  { amplitude = f a.amplitude b.amplitude
  , damping = f a.damping b.damping
  , frequency = f a.frequency b.frequency
  , phase = f a.phase b.phase
  }

-- | The model's value at each time.
entry predict (model: model) (times: []f64) : []f64 =
  map (\t -> model.amplitude * f64.exp (-model.damping * t) * f64.cos (model.frequency * t + model.phase)) times

def loss [n] (times: [n]f64) (samples: [n]f64) (model: model) : f64 =
  f64.sum (map2 (\predicted sample -> (predicted - sample) * (predicted - sample)) (predict model times) samples)
  / f64.i64 n

-- | The state before the first step.
entry start (guess: model) : state = {model = guess, velocity = combine (-) guess guess}

-- | One step down the gradient, and the mean squared error before it.
entry step [n] (state: state) (times: [n]f64) (samples: [n]f64) (rate: f64) : (state, f64) =
  let (error, gradient) = vjp2 (loss times samples) state.model 1
  let velocity = combine (\v g -> 0.9 * v - rate * g) state.velocity gradient
  in ({model = combine (+) state.model velocity, velocity}, error)
