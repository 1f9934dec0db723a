# Everything that builds and runs Arcuate. ./dev installs it into the user's cache.
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler
  - gxx=15
  - cmake
  - ninja
  - ccache
  - mold
  - pkg-config
  - qt6-main=6.11
  - libgl-devel
  - font-ttf-ibm-plex-sans
  - font-ttf-noto
  - font-ttf-noto-cjk
  - libtorch=2.10.0=cpu_mkl*
  - onednn=3.13=omp*
  - libopencv=4.13
  - libjpeg-turbo
  - dcmtk=3.7.0
  - openjpeg=2.5
  - openssl
  - poppler
  - zlib
  - libzip
  - nlohmann_json
  - cli11
