#include "cli/capture.h"

#include "store/save.h"

static void show(Capture *capture) {
    if (capture->screenshot != NULL) {
        Scene scene;
        run_scene(&capture->run, &scene);
        screenshot_feed(capture->screenshot, &scene, run_events(&capture->run));
    }
}

static void end_run(Capture *capture) {
    screenshot_free(capture->screenshot);
    recorder_free(capture->recorder);
    run_close(&capture->run);
    *capture = (Capture){.outputs = capture->outputs, .trace = capture->trace};
}

bool capture_begin(Capture *capture, Run run, Error *error) {
    end_run(capture);
    capture->run = run;
    if (capture->outputs.paths[OUTPUT_REPLAY] != NULL) {
        capture->recorder = recorder_create(&capture->run, error);
        if (capture->recorder == NULL) {
            return false;
        }
    }
    if (capture->outputs.paths[OUTPUT_PICTURE] != NULL) {
        capture->screenshot = screenshot_create(error);
        show(capture);
        return capture->screenshot != NULL;
    }
    return true;
}

bool capture_step(Capture *capture, const Input *input, Error *error) {
    Run *run = &capture->run;
    if (!(capture->recorder != NULL ? recorder_step(capture->recorder, input, error)
                                    : run_step(run, input, error))) {
        return false;
    }
    show(capture);
    return trace_write(&capture->trace, run->content, run_events(run), error);
}

bool capture_write(Capture *capture, Error *error) {
    const char *const *paths = capture->outputs.paths;
    return trace_close(&capture->trace, error) &&
           (paths[OUTPUT_SAVE] == NULL || save_write(&capture->run, paths[OUTPUT_SAVE], error)) &&
           (capture->recorder == NULL ||
            recorder_write(capture->recorder, paths[OUTPUT_REPLAY], error)) &&
           (capture->screenshot == NULL ||
            screenshot_save(capture->screenshot, paths[OUTPUT_PICTURE], error));
}

void capture_close(Capture *capture) {
    trace_close(&capture->trace, NULL);
    end_run(capture);
}
