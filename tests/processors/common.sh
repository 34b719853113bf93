# shellcheck shell=bash
# Builds probe.rs for a kind of processor, and runs it. Source this from the top of the repository.

# shellcheck source=.ci/minimum-rust
source .ci/minimum-rust
if ! command -v node qemu-aarch64 qemu-x86_64 aarch64-linux-gnu-gcc | wc -l | grep -qx 4; then
  apt-get update -qq
  apt-get install -y -qq qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
  command -v node || apt-get install -y -qq nodejs
fi

# The numbers of probe.rs's jobs.
# shellcheck disable=SC2034
turns=0 singles=1 batches=2 any_position=3 solver=4 bots=5

# build KIND: builds $probes/KIND/probe. Without `std` nothing is detected, so x86 runs just what the build targets.
build() {
  local target=x86_64-unknown-linux-gnu features=std flags=(-Dwarnings) probe=(-O)
  case $1 in
    native) ;;
    avx2) features='' flags+=('-Ctarget-feature=+avx2,+bmi1,+bmi2,+lzcnt,+popcnt') ;;
    plain-x86) features='' ;;
    arm) target=aarch64-unknown-linux-gnu probe+=(-Clinker=aarch64-linux-gnu-gcc -Ctarget-feature=+crt-static) ;;
    simd128) target=wasm32-unknown-unknown flags+=(-Ctarget-feature=+simd128) probe+=(--crate-type=cdylib) ;;
    plain-wasm) target=wasm32-unknown-unknown probe+=(--crate-type=cdylib) ;;
  esac
  if [ -n "$features" ]; then probe+=(--cfg=bots); fi
  # One folder for all, so that the macros are built once.
  local built=${probes:?}/build/$target/release
  RUSTFLAGS=${flags[*]} cargo build -q --locked --release --lib --no-default-features --features "$features" \
    --target "$target" --target-dir "$probes/build"
  mkdir -p "$probes/$1"
  clippy-driver tests/processors/probe.rs --edition=2024 --target "$target" "${flags[@]}" "${probe[@]}" \
    --extern "jass=$built/libjass.rlib" -L "$built/deps" -L "$probes/build/release/deps" -o "$probes/$1/probe"
}

# probe KIND JOB ROUNDS: prints the fingerprint of the results, and the seconds taken.
probe() {
  case $1 in
    arm) qemu-aarch64 "$probes/arm/probe" "$2" "$3" ;;
    zen2) qemu-x86_64 -cpu EPYC-Rome,check=off "$probes/native/probe" "$2" "$3" ;;
    no-avx2) qemu-x86_64 -cpu qemu64 "$probes/native/probe" "$2" "$3" ;;
    # --no-liftoff skips the quick first compilation, which a long run soon leaves behind.
    simd128 | plain-wasm) node --no-liftoff -e "
      const code = new WebAssembly.Module(fs.readFileSync(process.argv[1]));
      const { work } = new WebAssembly.Instance(code).exports;
      work($2, 1);
      const start = performance.now();
      console.log(String(BigInt.asUintN(64, work($2, $3))), (performance.now() - start) / 1000);
      " "$probes/$1/probe" ;;
    *) "$probes/$1/probe" "$2" "$3" ;;
  esac
}
