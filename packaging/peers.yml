# The benchmark's peers. Only ./dev bench installs them.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - pytorch=2.10.0=cpu_mkl*
  - pip
  - pip:
      - onnx
      - onnxruntime
      - onnxscript
      - openvino
      - safetensors
