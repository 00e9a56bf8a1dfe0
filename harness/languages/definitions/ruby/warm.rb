# Runs a Ruby program once for each feed, in this interpreter if all that it can change can be put back, and else
# in a forked copy.
require_relative 'wire'

module GolfjudgeWarm
  Wire = GolfjudgeWire
  PIPE_SIZE = 4096
  # What may outlast a run.
  LASTING = /
    \bdef\s*(?:\(|[\w$]+\s*(?:\.|::)) |
    \b(?:class|module|alias|undef|require|load|include|extend|prepend|using|trap|at_exit|END|fork|exec)\b |
    eval|_exec|send|define|freeze|close|open|sync|binmode|encoding|exit!|@ |
    \b(?:Thread|Signal|Process|Object|Kernel|ENV|Dir|File|IO) |
    \$(?!stdin|stdout|stderr)[a-zA-Z:"0-] | \$_\w | \b[A-Z]\w*\s*\|\|=
  /x
  # Lines that open a program and load a library each. They would run first, whatever the input.
  OPENING_REQUIRES = %r{\A(?:\s*(?:\#.*\n|require[ (]*["'][\w/]+["']\)?[ \t\r]*[;\n]))*}

  # Loads those libraries once for all feeds, and returns the rest of the code.
  def self.require_ahead(code)
    opening = code[OPENING_REQUIRES]
    opening.gsub(/#.*/, '').scan(/["'](.+?)["']/) { |(name)| Kernel.require(name) }
    code.delete_prefix(opening)
  rescue LoadError
    code
  end

  def self.methods_of_object
    Object.instance_methods(false) + Object.private_instance_methods(false)
  end

  # Outside a class, `def` adds a method to Object.
  def self.forgetting_methods
    known = methods_of_object
    begin
      yield
    ensure
      Object.remove_method(*(methods_of_object - known))
    end
  end

  def self.input_holding(data)
    return File.open('.', File::TMPFILE | File::RDWR).tap { |file| file.pwrite(data, 0) } if data.bytesize > PIPE_SIZE

    reader, writer = IO.pipe
    writer.write(data)
    writer.close
    reader
  end

  def self.run_here(program, input)
    STDIN.read
    STDIN.reopen(input)
    $stdin, $stdout, $stderr = STDIN, STDOUT, STDERR
    $/ = "\n"
    $, = $; = $\ = nil
    ARGF.__send__(:initialize, *ARGV)
    Object.const_set(:ARGV, ARGF.argv)
    ARGF.lineno = STDIN.lineno = $. = 0
    Random.srand
    forgetting_methods { program.eval }
    'n'
  rescue Exception => e
    SystemExit === e ? "x#{e.status & 255}" : Wire.failure(e)
  end

  def self.run_forked(program, input, tidy_exit)
    child = Process.fork do
      STDIN.reopen(input)
      program.eval
      next if tidy_exit

      # Ruby's own way out frees every object, which takes longer than most programs.
      STDOUT.flush
      Process.exit!(0)
    end
    status = Process.wait2(child).last
    status.exited? ? "x#{status.exitstatus}" : Wire.failure(RuntimeError.new(status.to_s.sub(/\Apid \d+ /, '')))
  end

  def self.main(path)
    begin
      program = RubyVM::InstructionSequence.compile_file(path)
    rescue SyntaxError => e
      return Wire.report(Wire.failure(e))
    end
    code = require_ahead(File.binread(path))
    forks = code.match?(LASTING)
    tidy_exit = code.match?(/at_exit|END|trap|open|IO|File|eval|dup|Thread|require/)
    $0 = path
    # A constant that is set again would otherwise draw a warning.
    $VERBOSE = nil unless forks
    Wire.report('n')
    Wire::LINES.each do |line|
      data, *arguments = line.split(' ').map { |word| Wire.text_of(word) }
      input = input_holding(data)
      ARGV.replace(arguments)
      Wire.report(forks ? run_forked(program, input, tidy_exit) : run_here(program, input))
      input.close
    end
  end
end

GolfjudgeWarm.main(ARGV.shift)
