//! The encodings of each vector operation.

use iced_x86::Code::{self, *};

/// Each table is in the order: AVX2 at 32 and 64 bits a lane, then AVX-512 at 32 and 64. `INVALID` fills the gaps.
pub struct Opcode {
    pub packed: [Code; 4],
    /// For one float. Without it, a float takes the packed form, whose other lanes nobody reads.
    pub scalar: Option<[Code; 4]>,
}

macro_rules! opcodes {
    ($($name:ident = $packed:tt $(or $scalar:tt)?;)*) => {
        $(pub const $name: &Opcode = &opcodes!(@row $packed $($scalar)?);)*
    };
    (@row [$avx2:ident, $avx512:ident]) => { Opcode { packed: [$avx2, $avx2, $avx512, $avx512], scalar: None } };
    (@row $packed:tt) => { Opcode { packed: $packed, scalar: None } };
    (@row $packed:tt $scalar:tt) => { Opcode { packed: $packed, scalar: Some($scalar) } };
}

opcodes! {
    // Floats.
    FADD = [
        VEX_Vaddps_ymm_ymm_ymmm256, VEX_Vaddpd_ymm_ymm_ymmm256,
        EVEX_Vaddps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vaddpd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vaddss_xmm_xmm_xmmm32, VEX_Vaddsd_xmm_xmm_xmmm64,
        EVEX_Vaddss_xmm_k1z_xmm_xmmm32_er, EVEX_Vaddsd_xmm_k1z_xmm_xmmm64_er];
    FSUB = [
        VEX_Vsubps_ymm_ymm_ymmm256, VEX_Vsubpd_ymm_ymm_ymmm256,
        EVEX_Vsubps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vsubpd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vsubss_xmm_xmm_xmmm32, VEX_Vsubsd_xmm_xmm_xmmm64,
        EVEX_Vsubss_xmm_k1z_xmm_xmmm32_er, EVEX_Vsubsd_xmm_k1z_xmm_xmmm64_er];
    FMUL = [
        VEX_Vmulps_ymm_ymm_ymmm256, VEX_Vmulpd_ymm_ymm_ymmm256,
        EVEX_Vmulps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vmulpd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vmulss_xmm_xmm_xmmm32, VEX_Vmulsd_xmm_xmm_xmmm64,
        EVEX_Vmulss_xmm_k1z_xmm_xmmm32_er, EVEX_Vmulsd_xmm_k1z_xmm_xmmm64_er];
    FDIV = [
        VEX_Vdivps_ymm_ymm_ymmm256, VEX_Vdivpd_ymm_ymm_ymmm256,
        EVEX_Vdivps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vdivpd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vdivss_xmm_xmm_xmmm32, VEX_Vdivsd_xmm_xmm_xmmm64,
        EVEX_Vdivss_xmm_k1z_xmm_xmmm32_er, EVEX_Vdivsd_xmm_k1z_xmm_xmmm64_er];
    FSQRT = [
        VEX_Vsqrtps_ymm_ymmm256, VEX_Vsqrtpd_ymm_ymmm256,
        EVEX_Vsqrtps_zmm_k1z_zmmm512b32_er, EVEX_Vsqrtpd_zmm_k1z_zmmm512b64_er] or [
        VEX_Vsqrtss_xmm_xmm_xmmm32, VEX_Vsqrtsd_xmm_xmm_xmmm64,
        EVEX_Vsqrtss_xmm_k1z_xmm_xmmm32_er, EVEX_Vsqrtsd_xmm_k1z_xmm_xmmm64_er];
    FMIN = [
        VEX_Vminps_ymm_ymm_ymmm256, VEX_Vminpd_ymm_ymm_ymmm256,
        EVEX_Vminps_zmm_k1z_zmm_zmmm512b32_sae, EVEX_Vminpd_zmm_k1z_zmm_zmmm512b64_sae] or [
        VEX_Vminss_xmm_xmm_xmmm32, VEX_Vminsd_xmm_xmm_xmmm64,
        EVEX_Vminss_xmm_k1z_xmm_xmmm32_sae, EVEX_Vminsd_xmm_k1z_xmm_xmmm64_sae];
    FMAX = [
        VEX_Vmaxps_ymm_ymm_ymmm256, VEX_Vmaxpd_ymm_ymm_ymmm256,
        EVEX_Vmaxps_zmm_k1z_zmm_zmmm512b32_sae, EVEX_Vmaxpd_zmm_k1z_zmm_zmmm512b64_sae] or [
        VEX_Vmaxss_xmm_xmm_xmmm32, VEX_Vmaxsd_xmm_xmm_xmmm64,
        EVEX_Vmaxss_xmm_k1z_xmm_xmmm32_sae, EVEX_Vmaxsd_xmm_k1z_xmm_xmmm64_sae];
    ROUND = [
        VEX_Vroundps_ymm_ymmm256_imm8, VEX_Vroundpd_ymm_ymmm256_imm8,
        EVEX_Vrndscaleps_zmm_k1z_zmmm512b32_imm8_sae, EVEX_Vrndscalepd_zmm_k1z_zmmm512b64_imm8_sae] or [
        VEX_Vroundss_xmm_xmm_xmmm32_imm8, VEX_Vroundsd_xmm_xmm_xmmm64_imm8,
        EVEX_Vrndscaless_xmm_k1z_xmm_xmmm32_imm8_sae, EVEX_Vrndscalesd_xmm_k1z_xmm_xmmm64_imm8_sae];
    RANGE = [
        INVALID, INVALID,
        EVEX_Vrangeps_zmm_k1z_zmm_zmmm512b32_imm8_sae, EVEX_Vrangepd_zmm_k1z_zmm_zmmm512b64_imm8_sae] or [
        INVALID, INVALID,
        EVEX_Vrangess_xmm_k1z_xmm_xmmm32_imm8_sae, EVEX_Vrangesd_xmm_k1z_xmm_xmmm64_imm8_sae];
    FCMP = [
        VEX_Vcmpps_ymm_ymm_ymmm256_imm8, VEX_Vcmppd_ymm_ymm_ymmm256_imm8,
        EVEX_Vcmpps_kr_k1_zmm_zmmm512b32_imm8_sae, EVEX_Vcmppd_kr_k1_zmm_zmmm512b64_imm8_sae] or [
        VEX_Vcmpss_xmm_xmm_xmmm32_imm8, VEX_Vcmpsd_xmm_xmm_xmmm64_imm8,
        EVEX_Vcmpss_kr_k1_xmm_xmmm32_imm8_sae, EVEX_Vcmpsd_kr_k1_xmm_xmmm64_imm8_sae];
    RSQRT_ESTIMATE = [INVALID, INVALID,
        EVEX_Vrsqrt14ps_zmm_k1z_zmmm512b32, EVEX_Vrsqrt14pd_zmm_k1z_zmmm512b64];
    UCOMIS = [VEX_Vucomiss_xmm_xmmm32, VEX_Vucomisd_xmm_xmmm64,
        EVEX_Vucomiss_xmm_xmmm32_sae, EVEX_Vucomisd_xmm_xmmm64_sae];
    FMADD_132 = [
        VEX_Vfmadd132ps_ymm_ymm_ymmm256, VEX_Vfmadd132pd_ymm_ymm_ymmm256,
        EVEX_Vfmadd132ps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vfmadd132pd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vfmadd132ss_xmm_xmm_xmmm32, VEX_Vfmadd132sd_xmm_xmm_xmmm64,
        EVEX_Vfmadd132ss_xmm_k1z_xmm_xmmm32_er, EVEX_Vfmadd132sd_xmm_k1z_xmm_xmmm64_er];
    FMADD_213 = [
        VEX_Vfmadd213ps_ymm_ymm_ymmm256, VEX_Vfmadd213pd_ymm_ymm_ymmm256,
        EVEX_Vfmadd213ps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vfmadd213pd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vfmadd213ss_xmm_xmm_xmmm32, VEX_Vfmadd213sd_xmm_xmm_xmmm64,
        EVEX_Vfmadd213ss_xmm_k1z_xmm_xmmm32_er, EVEX_Vfmadd213sd_xmm_k1z_xmm_xmmm64_er];
    FMADD_231 = [
        VEX_Vfmadd231ps_ymm_ymm_ymmm256, VEX_Vfmadd231pd_ymm_ymm_ymmm256,
        EVEX_Vfmadd231ps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vfmadd231pd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vfmadd231ss_xmm_xmm_xmmm32, VEX_Vfmadd231sd_xmm_xmm_xmmm64,
        EVEX_Vfmadd231ss_xmm_k1z_xmm_xmmm32_er, EVEX_Vfmadd231sd_xmm_k1z_xmm_xmmm64_er];
    FMSUB_132 = [
        VEX_Vfmsub132ps_ymm_ymm_ymmm256, VEX_Vfmsub132pd_ymm_ymm_ymmm256,
        EVEX_Vfmsub132ps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vfmsub132pd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vfmsub132ss_xmm_xmm_xmmm32, VEX_Vfmsub132sd_xmm_xmm_xmmm64,
        EVEX_Vfmsub132ss_xmm_k1z_xmm_xmmm32_er, EVEX_Vfmsub132sd_xmm_k1z_xmm_xmmm64_er];
    FMSUB_213 = [
        VEX_Vfmsub213ps_ymm_ymm_ymmm256, VEX_Vfmsub213pd_ymm_ymm_ymmm256,
        EVEX_Vfmsub213ps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vfmsub213pd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vfmsub213ss_xmm_xmm_xmmm32, VEX_Vfmsub213sd_xmm_xmm_xmmm64,
        EVEX_Vfmsub213ss_xmm_k1z_xmm_xmmm32_er, EVEX_Vfmsub213sd_xmm_k1z_xmm_xmmm64_er];
    FMSUB_231 = [
        VEX_Vfmsub231ps_ymm_ymm_ymmm256, VEX_Vfmsub231pd_ymm_ymm_ymmm256,
        EVEX_Vfmsub231ps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vfmsub231pd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vfmsub231ss_xmm_xmm_xmmm32, VEX_Vfmsub231sd_xmm_xmm_xmmm64,
        EVEX_Vfmsub231ss_xmm_k1z_xmm_xmmm32_er, EVEX_Vfmsub231sd_xmm_k1z_xmm_xmmm64_er];
    FNMADD_132 = [
        VEX_Vfnmadd132ps_ymm_ymm_ymmm256, VEX_Vfnmadd132pd_ymm_ymm_ymmm256,
        EVEX_Vfnmadd132ps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vfnmadd132pd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vfnmadd132ss_xmm_xmm_xmmm32, VEX_Vfnmadd132sd_xmm_xmm_xmmm64,
        EVEX_Vfnmadd132ss_xmm_k1z_xmm_xmmm32_er, EVEX_Vfnmadd132sd_xmm_k1z_xmm_xmmm64_er];
    FNMADD_213 = [
        VEX_Vfnmadd213ps_ymm_ymm_ymmm256, VEX_Vfnmadd213pd_ymm_ymm_ymmm256,
        EVEX_Vfnmadd213ps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vfnmadd213pd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vfnmadd213ss_xmm_xmm_xmmm32, VEX_Vfnmadd213sd_xmm_xmm_xmmm64,
        EVEX_Vfnmadd213ss_xmm_k1z_xmm_xmmm32_er, EVEX_Vfnmadd213sd_xmm_k1z_xmm_xmmm64_er];
    FNMADD_231 = [
        VEX_Vfnmadd231ps_ymm_ymm_ymmm256, VEX_Vfnmadd231pd_ymm_ymm_ymmm256,
        EVEX_Vfnmadd231ps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vfnmadd231pd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vfnmadd231ss_xmm_xmm_xmmm32, VEX_Vfnmadd231sd_xmm_xmm_xmmm64,
        EVEX_Vfnmadd231ss_xmm_k1z_xmm_xmmm32_er, EVEX_Vfnmadd231sd_xmm_k1z_xmm_xmmm64_er];
    FNMSUB_132 = [
        VEX_Vfnmsub132ps_ymm_ymm_ymmm256, VEX_Vfnmsub132pd_ymm_ymm_ymmm256,
        EVEX_Vfnmsub132ps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vfnmsub132pd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vfnmsub132ss_xmm_xmm_xmmm32, VEX_Vfnmsub132sd_xmm_xmm_xmmm64,
        EVEX_Vfnmsub132ss_xmm_k1z_xmm_xmmm32_er, EVEX_Vfnmsub132sd_xmm_k1z_xmm_xmmm64_er];
    FNMSUB_213 = [
        VEX_Vfnmsub213ps_ymm_ymm_ymmm256, VEX_Vfnmsub213pd_ymm_ymm_ymmm256,
        EVEX_Vfnmsub213ps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vfnmsub213pd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vfnmsub213ss_xmm_xmm_xmmm32, VEX_Vfnmsub213sd_xmm_xmm_xmmm64,
        EVEX_Vfnmsub213ss_xmm_k1z_xmm_xmmm32_er, EVEX_Vfnmsub213sd_xmm_k1z_xmm_xmmm64_er];
    FNMSUB_231 = [
        VEX_Vfnmsub231ps_ymm_ymm_ymmm256, VEX_Vfnmsub231pd_ymm_ymm_ymmm256,
        EVEX_Vfnmsub231ps_zmm_k1z_zmm_zmmm512b32_er, EVEX_Vfnmsub231pd_zmm_k1z_zmm_zmmm512b64_er] or [
        VEX_Vfnmsub231ss_xmm_xmm_xmmm32, VEX_Vfnmsub231sd_xmm_xmm_xmmm64,
        EVEX_Vfnmsub231ss_xmm_k1z_xmm_xmmm32_er, EVEX_Vfnmsub231sd_xmm_k1z_xmm_xmmm64_er];

    // Integer lanes.
    ADD = [VEX_Vpaddd_ymm_ymm_ymmm256, VEX_Vpaddq_ymm_ymm_ymmm256,
        EVEX_Vpaddd_zmm_k1z_zmm_zmmm512b32, EVEX_Vpaddq_zmm_k1z_zmm_zmmm512b64];
    SUB = [VEX_Vpsubd_ymm_ymm_ymmm256, VEX_Vpsubq_ymm_ymm_ymmm256,
        EVEX_Vpsubd_zmm_k1z_zmm_zmmm512b32, EVEX_Vpsubq_zmm_k1z_zmm_zmmm512b64];
    MUL = [VEX_Vpmulld_ymm_ymm_ymmm256, INVALID,
        EVEX_Vpmulld_zmm_k1z_zmm_zmmm512b32, EVEX_Vpmullq_zmm_k1z_zmm_zmmm512b64];
    SMUL_EVEN = [VEX_Vpmuldq_ymm_ymm_ymmm256, VEX_Vpmuldq_ymm_ymm_ymmm256,
        EVEX_Vpmuldq_zmm_k1z_zmm_zmmm512b64, EVEX_Vpmuldq_zmm_k1z_zmm_zmmm512b64];
    UMUL_EVEN = [VEX_Vpmuludq_ymm_ymm_ymmm256, VEX_Vpmuludq_ymm_ymm_ymmm256,
        EVEX_Vpmuludq_zmm_k1z_zmm_zmmm512b64, EVEX_Vpmuludq_zmm_k1z_zmm_zmmm512b64];
    SMIN = [VEX_Vpminsd_ymm_ymm_ymmm256, INVALID,
        EVEX_Vpminsd_zmm_k1z_zmm_zmmm512b32, EVEX_Vpminsq_zmm_k1z_zmm_zmmm512b64];
    SMAX = [VEX_Vpmaxsd_ymm_ymm_ymmm256, INVALID,
        EVEX_Vpmaxsd_zmm_k1z_zmm_zmmm512b32, EVEX_Vpmaxsq_zmm_k1z_zmm_zmmm512b64];
    UMIN = [VEX_Vpminud_ymm_ymm_ymmm256, INVALID,
        EVEX_Vpminud_zmm_k1z_zmm_zmmm512b32, EVEX_Vpminuq_zmm_k1z_zmm_zmmm512b64];
    UMAX = [VEX_Vpmaxud_ymm_ymm_ymmm256, INVALID,
        EVEX_Vpmaxud_zmm_k1z_zmm_zmmm512b32, EVEX_Vpmaxuq_zmm_k1z_zmm_zmmm512b64];
    ABS = [VEX_Vpabsd_ymm_ymmm256, INVALID,
        EVEX_Vpabsd_zmm_k1z_zmmm512b32, EVEX_Vpabsq_zmm_k1z_zmmm512b64];
    AND = [VEX_Vpand_ymm_ymm_ymmm256, VEX_Vpand_ymm_ymm_ymmm256,
        EVEX_Vpandd_zmm_k1z_zmm_zmmm512b32, EVEX_Vpandq_zmm_k1z_zmm_zmmm512b64];
    AND_NOT = [VEX_Vpandn_ymm_ymm_ymmm256, VEX_Vpandn_ymm_ymm_ymmm256,
        EVEX_Vpandnd_zmm_k1z_zmm_zmmm512b32, EVEX_Vpandnq_zmm_k1z_zmm_zmmm512b64];
    OR = [VEX_Vpor_ymm_ymm_ymmm256, VEX_Vpor_ymm_ymm_ymmm256,
        EVEX_Vpord_zmm_k1z_zmm_zmmm512b32, EVEX_Vporq_zmm_k1z_zmm_zmmm512b64];
    XOR = [VEX_Vpxor_ymm_ymm_ymmm256, VEX_Vpxor_ymm_ymm_ymmm256,
        EVEX_Vpxord_zmm_k1z_zmm_zmmm512b32, EVEX_Vpxorq_zmm_k1z_zmm_zmmm512b64];
    TERNARY_LOGIC = [INVALID, INVALID,
        EVEX_Vpternlogd_zmm_k1z_zmm_zmmm512b32_imm8, EVEX_Vpternlogq_zmm_k1z_zmm_zmmm512b64_imm8];
    SHL = [VEX_Vpsllvd_ymm_ymm_ymmm256, VEX_Vpsllvq_ymm_ymm_ymmm256,
        EVEX_Vpsllvd_zmm_k1z_zmm_zmmm512b32, EVEX_Vpsllvq_zmm_k1z_zmm_zmmm512b64];
    SHL_BY_CONSTANT = [VEX_Vpslld_ymm_ymm_imm8, VEX_Vpsllq_ymm_ymm_imm8,
        EVEX_Vpslld_zmm_k1z_zmmm512b32_imm8, EVEX_Vpsllq_zmm_k1z_zmmm512b64_imm8];
    LSHR = [VEX_Vpsrlvd_ymm_ymm_ymmm256, VEX_Vpsrlvq_ymm_ymm_ymmm256,
        EVEX_Vpsrlvd_zmm_k1z_zmm_zmmm512b32, EVEX_Vpsrlvq_zmm_k1z_zmm_zmmm512b64];
    LSHR_BY_CONSTANT = [VEX_Vpsrld_ymm_ymm_imm8, VEX_Vpsrlq_ymm_ymm_imm8,
        EVEX_Vpsrld_zmm_k1z_zmmm512b32_imm8, EVEX_Vpsrlq_zmm_k1z_zmmm512b64_imm8];
    ASHR = [VEX_Vpsravd_ymm_ymm_ymmm256, INVALID,
        EVEX_Vpsravd_zmm_k1z_zmm_zmmm512b32, EVEX_Vpsravq_zmm_k1z_zmm_zmmm512b64];
    ASHR_BY_CONSTANT = [VEX_Vpsrad_ymm_ymm_imm8, INVALID,
        EVEX_Vpsrad_zmm_k1z_zmmm512b32_imm8, EVEX_Vpsraq_zmm_k1z_zmmm512b64_imm8];
    CLZ = [INVALID, INVALID,
        EVEX_Vplzcntd_zmm_k1z_zmmm512b32, EVEX_Vplzcntq_zmm_k1z_zmmm512b64];
    POPC = [INVALID, INVALID,
        EVEX_Vpopcntd_zmm_k1z_zmmm512b32, EVEX_Vpopcntq_zmm_k1z_zmmm512b64];
    EQUAL = [VEX_Vpcmpeqd_ymm_ymm_ymmm256, VEX_Vpcmpeqq_ymm_ymm_ymmm256,
        INVALID, INVALID];
    GREATER = [VEX_Vpcmpgtd_ymm_ymm_ymmm256, VEX_Vpcmpgtq_ymm_ymm_ymmm256,
        INVALID, INVALID];
    SCMP = [INVALID, INVALID,
        EVEX_Vpcmpd_kr_k1_zmm_zmmm512b32_imm8, EVEX_Vpcmpq_kr_k1_zmm_zmmm512b64_imm8];
    UCMP = [INVALID, INVALID,
        EVEX_Vpcmpud_kr_k1_zmm_zmmm512b32_imm8, EVEX_Vpcmpuq_kr_k1_zmm_zmmm512b64_imm8];
    TEST_ANY_BIT = [INVALID, INVALID,
        EVEX_Vptestmd_kr_k1_zmm_zmmm512b32, EVEX_Vptestmq_kr_k1_zmm_zmmm512b64];
    TEST_NO_BIT = [INVALID, INVALID,
        EVEX_Vptestnmd_kr_k1_zmm_zmmm512b32, EVEX_Vptestnmq_kr_k1_zmm_zmmm512b64];

    // The parts of lanes.
    ADD_I8 = [VEX_Vpaddb_ymm_ymm_ymmm256, EVEX_Vpaddb_zmm_k1z_zmm_zmmm512];
    ADD_I16 = [VEX_Vpaddw_ymm_ymm_ymmm256, EVEX_Vpaddw_zmm_k1z_zmm_zmmm512];
    SUB_I8 = [VEX_Vpsubb_ymm_ymm_ymmm256, EVEX_Vpsubb_zmm_k1z_zmm_zmmm512];
    SUB_I16 = [VEX_Vpsubw_ymm_ymm_ymmm256, EVEX_Vpsubw_zmm_k1z_zmm_zmmm512];
    SMIN_I8 = [VEX_Vpminsb_ymm_ymm_ymmm256, EVEX_Vpminsb_zmm_k1z_zmm_zmmm512];
    SMIN_I16 = [VEX_Vpminsw_ymm_ymm_ymmm256, EVEX_Vpminsw_zmm_k1z_zmm_zmmm512];
    SMAX_I8 = [VEX_Vpmaxsb_ymm_ymm_ymmm256, EVEX_Vpmaxsb_zmm_k1z_zmm_zmmm512];
    SMAX_I16 = [VEX_Vpmaxsw_ymm_ymm_ymmm256, EVEX_Vpmaxsw_zmm_k1z_zmm_zmmm512];
    UMIN_I8 = [VEX_Vpminub_ymm_ymm_ymmm256, EVEX_Vpminub_zmm_k1z_zmm_zmmm512];
    UMIN_I16 = [VEX_Vpminuw_ymm_ymm_ymmm256, EVEX_Vpminuw_zmm_k1z_zmm_zmmm512];
    UMAX_I8 = [VEX_Vpmaxub_ymm_ymm_ymmm256, EVEX_Vpmaxub_zmm_k1z_zmm_zmmm512];
    UMAX_I16 = [VEX_Vpmaxuw_ymm_ymm_ymmm256, EVEX_Vpmaxuw_zmm_k1z_zmm_zmmm512];
    MUL_I16 = [VEX_Vpmullw_ymm_ymm_ymmm256, EVEX_Vpmullw_zmm_k1z_zmm_zmmm512];
    UMUL_HIGH_I16 = [VEX_Vpmulhuw_ymm_ymm_ymmm256, EVEX_Vpmulhuw_zmm_k1z_zmm_zmmm512];
    LOOK_UP_I8 = [VEX_Vpshufb_ymm_ymm_ymmm256, EVEX_Vpshufb_zmm_k1z_zmm_zmmm512];
    SUM_DISTANCES_I8 = [VEX_Vpsadbw_ymm_ymm_ymmm256, EVEX_Vpsadbw_zmm_zmm_zmmm512];
    DOT_PAIRS_I8 = [VEX_Vpmaddubsw_ymm_ymm_ymmm256, EVEX_Vpmaddubsw_zmm_k1z_zmm_zmmm512];
    DOT_PAIRS_I16 = [VEX_Vpmaddwd_ymm_ymm_ymmm256, EVEX_Vpmaddwd_zmm_k1z_zmm_zmmm512];
    EQUAL_I8 = [VEX_Vpcmpeqb_ymm_ymm_ymmm256, INVALID];
    EQUAL_I16 = [VEX_Vpcmpeqw_ymm_ymm_ymmm256, INVALID];

    // Masks.
    MASK_AND = [VEX_Vpand_ymm_ymm_ymmm256, VEX_Vpand_ymm_ymm_ymmm256,
        VEX_Kandw_kr_kr_kr, VEX_Kandb_kr_kr_kr];
    MASK_AND_NOT = [VEX_Vpandn_ymm_ymm_ymmm256, VEX_Vpandn_ymm_ymm_ymmm256,
        VEX_Kandnw_kr_kr_kr, VEX_Kandnb_kr_kr_kr];
    MASK_OR = [VEX_Vpor_ymm_ymm_ymmm256, VEX_Vpor_ymm_ymm_ymmm256,
        VEX_Korw_kr_kr_kr, VEX_Korb_kr_kr_kr];
    MASK_XOR = [VEX_Vpxor_ymm_ymm_ymmm256, VEX_Vpxor_ymm_ymm_ymmm256,
        VEX_Kxorw_kr_kr_kr, VEX_Kxorb_kr_kr_kr];
    MASK_NOT = [INVALID, INVALID,
        VEX_Knotw_kr_kr, VEX_Knotb_kr_kr];
    MASK_TEST = [VEX_Vtestps_ymm_ymmm256, VEX_Vtestpd_ymm_ymmm256,
        VEX_Ktestw_kr_kr, VEX_Ktestb_kr_kr];
    BLEND = [VEX_Vblendvps_ymm_ymm_ymmm256_ymm, VEX_Vblendvpd_ymm_ymm_ymmm256_ymm,
        EVEX_Vblendmps_zmm_k1z_zmm_zmmm512b32, EVEX_Vblendmpd_zmm_k1z_zmm_zmmm512b64];

    // Conversions, by the width of the integer or else of the operand.
    INT_TO_F32 = [VEX_Vcvtdq2ps_ymm_ymmm256, INVALID,
        EVEX_Vcvtdq2ps_zmm_k1z_zmmm512b32_er, EVEX_Vcvtqq2ps_ymm_k1z_zmmm512b64_er];
    INT_TO_F64 = [VEX_Vcvtdq2pd_ymm_xmmm128, INVALID,
        EVEX_Vcvtdq2pd_zmm_k1z_ymmm256b32_er, EVEX_Vcvtqq2pd_zmm_k1z_zmmm512b64_er];
    F32_TO_INT = [VEX_Vcvttps2dq_ymm_ymmm256, INVALID,
        EVEX_Vcvttps2dq_zmm_k1z_zmmm512b32_sae, EVEX_Vcvttps2qq_zmm_k1z_ymmm256b32_sae];
    F64_TO_INT = [VEX_Vcvttpd2dq_xmm_ymmm256, INVALID,
        EVEX_Vcvttpd2dq_ymm_k1z_zmmm512b64_sae, EVEX_Vcvttpd2qq_zmm_k1z_zmmm512b64_sae];
    SCALAR_INT_TO_F32 = [VEX_Vcvtsi2ss_xmm_xmm_rm32, VEX_Vcvtsi2ss_xmm_xmm_rm64,
        EVEX_Vcvtsi2ss_xmm_xmm_rm32_er, EVEX_Vcvtsi2ss_xmm_xmm_rm64_er];
    SCALAR_INT_TO_F64 = [VEX_Vcvtsi2sd_xmm_xmm_rm32, VEX_Vcvtsi2sd_xmm_xmm_rm64,
        EVEX_Vcvtsi2sd_xmm_xmm_rm32_er, EVEX_Vcvtsi2sd_xmm_xmm_rm64_er];
    SCALAR_F32_TO_INT = [VEX_Vcvttss2si_r32_xmmm32, VEX_Vcvttss2si_r64_xmmm32,
        EVEX_Vcvttss2si_r32_xmmm32_sae, EVEX_Vcvttss2si_r64_xmmm32_sae];
    SCALAR_F64_TO_INT = [VEX_Vcvttsd2si_r32_xmmm64, VEX_Vcvttsd2si_r64_xmmm64,
        EVEX_Vcvttsd2si_r32_xmmm64_sae, EVEX_Vcvttsd2si_r64_xmmm64_sae];
    RESIZE_FLOAT = [
        VEX_Vcvtps2pd_ymm_xmmm128, VEX_Vcvtpd2ps_xmm_ymmm256,
        EVEX_Vcvtps2pd_zmm_k1z_ymmm256b32_sae, EVEX_Vcvtpd2ps_ymm_k1z_zmmm512b64_er] or [
        VEX_Vcvtss2sd_xmm_xmm_xmmm32, VEX_Vcvtsd2ss_xmm_xmm_xmmm64,
        EVEX_Vcvtss2sd_xmm_k1z_xmm_xmmm32_sae, EVEX_Vcvtsd2ss_xmm_k1z_xmm_xmmm64_er];
    INT_TO_XMM = [VEX_Vmovd_xmm_rm32, VEX_Vmovq_xmm_rm64,
        EVEX_Vmovd_xmm_rm32, EVEX_Vmovq_xmm_rm64];
    XMM_TO_INT = [VEX_Vmovd_rm32_xmm, VEX_Vmovq_rm64_xmm,
        EVEX_Vmovd_rm32_xmm, EVEX_Vmovq_rm64_xmm];

    // Moves.
    LOAD = [
        VEX_Vmovups_ymm_ymmm256, VEX_Vmovupd_ymm_ymmm256,
        EVEX_Vmovups_zmm_k1z_zmmm512, EVEX_Vmovupd_zmm_k1z_zmmm512] or [
        VEX_Vmovss_xmm_m32, VEX_Vmovsd_xmm_m64,
        EVEX_Vmovss_xmm_k1z_m32, EVEX_Vmovsd_xmm_k1z_m64];
    STORE = [
        VEX_Vmovups_ymmm256_ymm, VEX_Vmovupd_ymmm256_ymm,
        EVEX_Vmovups_zmmm512_k1z_zmm, EVEX_Vmovupd_zmmm512_k1z_zmm] or [
        VEX_Vmovss_m32_xmm, VEX_Vmovsd_m64_xmm,
        EVEX_Vmovss_m32_k1_xmm, EVEX_Vmovsd_m64_k1_xmm];
    MASKED_LOAD = [VEX_Vmaskmovps_ymm_ymm_m256, VEX_Vmaskmovpd_ymm_ymm_m256,
        INVALID, INVALID];
    MASKED_STORE = [VEX_Vmaskmovps_m256_ymm_ymm, VEX_Vmaskmovpd_m256_ymm_ymm,
        INVALID, INVALID];
    BROADCAST = [VEX_Vbroadcastss_ymm_xmm, VEX_Vbroadcastsd_ymm_xmm,
        EVEX_Vbroadcastss_zmm_k1z_xmmm32, EVEX_Vbroadcastsd_zmm_k1z_xmmm64];
    BROADCAST_LOAD = [VEX_Vbroadcastss_ymm_m32, VEX_Vbroadcastsd_ymm_m64,
        EVEX_Vbroadcastss_zmm_k1z_xmmm32, EVEX_Vbroadcastsd_zmm_k1z_xmmm64];
    BROADCAST_INT = [INVALID, INVALID,
        EVEX_Vpbroadcastd_zmm_k1z_r32, EVEX_Vpbroadcastq_zmm_k1z_r64];
    GATHER_BY_I32 = [VEX_Vgatherdps_ymm_vm32y_ymm, VEX_Vgatherdpd_ymm_vm32x_ymm,
        EVEX_Vgatherdps_zmm_k1_vm32z, EVEX_Vgatherdpd_zmm_k1_vm32y];
    GATHER_BY_I64 = [VEX_Vgatherqps_xmm_vm64y_xmm, VEX_Vgatherqpd_ymm_vm64y_ymm,
        EVEX_Vgatherqps_ymm_k1_vm64z, EVEX_Vgatherqpd_zmm_k1_vm64z];

    // The same at both widths of lane.
    CLEAR = [VEX_Vpxor_xmm_xmm_xmmm128, EVEX_Vpxord_xmm_k1z_xmm_xmmm128b32];
    EXTEND_I8 = [VEX_Vpmovsxbd_ymm_xmmm64, EVEX_Vpmovsxbd_zmm_k1z_xmmm128];
    EXTEND_I16 = [VEX_Vpmovsxwd_ymm_xmmm128, EVEX_Vpmovsxwd_zmm_k1z_ymmm256];
    EXTEND_I32 = [VEX_Vpmovsxdq_ymm_xmmm128, EVEX_Vpmovsxdq_zmm_k1z_ymmm256];
    ZERO_EXTEND_I32 = [VEX_Vpmovzxdq_ymm_xmmm128, EVEX_Vpmovzxdq_zmm_k1z_ymmm256];
    FROM_HALF = [VEX_Vcvtph2ps_ymm_xmmm128, EVEX_Vcvtph2ps_zmm_k1z_ymmm256_sae];
    TO_HALF = [VEX_Vcvtps2ph_xmmm128_ymm_imm8, EVEX_Vcvtps2ph_ymmm256_k1z_zmm_imm8_sae];
    SCALAR_FROM_HALF = [VEX_Vcvtph2ps_xmm_xmmm64, EVEX_Vcvtph2ps_xmm_k1z_xmmm64];
    SCALAR_TO_HALF = [VEX_Vcvtps2ph_xmmm64_xmm_imm8, EVEX_Vcvtps2ph_xmmm64_k1z_xmm_imm8];
    PERMUTE = [VEX_Vpermd_ymm_ymm_ymmm256, EVEX_Vpermd_zmm_k1z_zmm_zmmm512b32];
    SHUFFLE_FOUR = [VEX_Vpshufd_xmm_xmmm128_imm8, EVEX_Vpshufd_xmm_k1z_xmmm128b32_imm8];
    SHUFFLE_FOUR_FLOATS = [VEX_Vpermilps_xmm_xmmm128_imm8, EVEX_Vpermilps_xmm_k1z_xmmm128b32_imm8];
    EXTRACT_FOUR = [VEX_Vextractf128_xmmm128_ymm_imm8, EVEX_Vextractf32x4_xmmm128_k1z_ymm_imm8];
    EXTRACT_HALF = [VEX_Vextractf128_xmmm128_ymm_imm8, EVEX_Vextractf64x4_ymmm256_k1z_zmm_imm8];
    INSERT_HALF = [VEX_Vinsertf128_ymm_ymm_xmmm128_imm8, EVEX_Vinsertf64x4_zmm_k1z_zmm_ymmm256_imm8];
}
