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

// processGroup holds an engine and dies with this process, however that ends.
//
// Its leader is a guard that blocks on a pipe whose other end only we hold,
// and kills the group when the pipe closes. Unlike Linux's parent-death
// signal, this works on every Unix and reaches an engine behind a script.
type processGroup struct {
	group int
	guard *exec.Cmd
}

func startInGroup(cmd *exec.Cmd) (*processGroup, error) {
	g := &processGroup{guard: startGuard()}
	if g.guard != nil {
		g.group = g.guard.Process.Pid
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: g.group}
	if err := cmd.Start(); err != nil {
		g.release()
		return nil, err
	}
	if g.guard == nil {
		g.group = cmd.Process.Pid
	}
	return g, nil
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
func (g *processGroup) release() {
	if g.group > 0 {
		_ = syscall.Kill(-g.group, syscall.SIGKILL)
	}
	if g.guard != nil {
		_ = g.guard.Wait()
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
