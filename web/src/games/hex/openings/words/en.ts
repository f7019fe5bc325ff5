export default {
  use: "As Blue, open where it is about even. As Orange, swap a strong stone, and leave a weak one.",
  useProved: "As Orange, swap a strong stone. As Blue, open where strong and weak cells meet.",
  kinds: { strong: "Strong: swap it", even: "About even", weak: "Too weak" },
  bases: {
    proved: "Proved. With perfect play, no first stone is even.",
    estimated: "Estimated by our engine, and not proved.",
    guessed: "A rough guess: our engine has little practice on boards this big.",
  },
};
