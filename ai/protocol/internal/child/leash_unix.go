//go:build unix

package child

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// leash is a process group that dies with this process, however that ends.
//
// Its leader is a guard that blocks on a pipe whose other end only we hold,
// and kills the group when the pipe closes. Unlike Linux's parent-death
// signal, this works on every Unix and reaches an engine behind a script.
type leash struct {
	group int
	guard *exec.Cmd
}

func startLeashed(cmd *exec.Cmd) (*leash, error) {
	l := &leash{guard: startGuard()}
	if l.guard != nil {
		l.group = l.guard.Process.Pid
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: l.group}
	if err := cmd.Start(); err != nil {
		l.release()
		return nil, err
	}
	if l.guard == nil {
		l.group = cmd.Process.Pid
	}
	return l, nil
}

// startGuard returns nil on a system without a shell.
func startGuard() *exec.Cmd {
	guard := exec.Command("/bin/sh", "-c", "read line; kill -s KILL 0")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	// The command keeps the pipe open until Wait.
	if _, err := guard.StdinPipe(); err != nil || guard.Start() != nil {
		return nil
	}
	return guard
}

// release kills the group.
func (l *leash) release() {
	if l.group > 0 {
		_ = syscall.Kill(-l.group, syscall.SIGKILL)
	}
	if l.guard != nil {
		_ = l.guard.Wait()
	}
}

// liveCPUTime adds up utime, stime, cutime and cstime of proc_pid_stat(5).
func liveCPUTime(pid int) time.Duration {
	const tick = 10 * time.Millisecond
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	text := string(stat)
	fields := strings.Fields(text[strings.LastIndexByte(text, ')')+1:])
	if err != nil || len(fields) < 15 {
		return 0
	}
	var total time.Duration
	for _, field := range fields[11:15] {
		ticks, _ := strconv.Atoi(field)
		total += time.Duration(ticks) * tick
	}
	return total
}
