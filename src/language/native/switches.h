/* What goes before a program that holds many edits. */
#ifndef GRIDJUDGE_SWITCHES_H
#define GRIDJUDGE_SWITCHES_H

#ifdef __cplusplus
extern "C" {
#endif
extern int gridjudge_settings[];
/* Counts one step, and ends the call if that is one too many. */
int gridjudge_step(int counter);
#ifdef __cplusplus
}
#endif

/* Many edits make a bad access, and a sanitizer would end the process for each. So the calls with
 * which this file reports one lead to a function of ours, which ends only the call in hand. */
#ifdef __ELF__
#define GRIDJUDGE_INTERCEPT(name) __asm__(".set " #name ", gridjudge_crash");
#define GRIDJUDGE_INTERCEPT_SIZES(name)                                                            \
    GRIDJUDGE_INTERCEPT(name##1)                                                                   \
    GRIDJUDGE_INTERCEPT(name##2)                                                                   \
    GRIDJUDGE_INTERCEPT(name##4)                                                                   \
    GRIDJUDGE_INTERCEPT(name##8)                                                                   \
    GRIDJUDGE_INTERCEPT(name##16)                                                                  \
    GRIDJUDGE_INTERCEPT(name##_n)
GRIDJUDGE_INTERCEPT_SIZES(__asan_report_load)
GRIDJUDGE_INTERCEPT_SIZES(__asan_report_store)
GRIDJUDGE_INTERCEPT(__ubsan_handle_add_overflow_abort)
GRIDJUDGE_INTERCEPT(__ubsan_handle_sub_overflow_abort)
GRIDJUDGE_INTERCEPT(__ubsan_handle_mul_overflow_abort)
GRIDJUDGE_INTERCEPT(__ubsan_handle_negate_overflow_abort)
GRIDJUDGE_INTERCEPT(__ubsan_handle_divrem_overflow_abort)
GRIDJUDGE_INTERCEPT(__ubsan_handle_shift_out_of_bounds_abort)
GRIDJUDGE_INTERCEPT(__ubsan_handle_out_of_bounds_abort)
GRIDJUDGE_INTERCEPT(__ubsan_handle_missing_return)
#endif

#endif
